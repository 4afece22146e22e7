import { electronsOf, ownerOf } from '@shared/games/atoms/board'
import { type AtomsState, seatsInPlay } from '../rules'
import { EMPTY, Layout, NEED_MASK, Position, SIDE_BIT, WALL } from '../search/position'

/** An owned atom has its seat above these bits, and its need in them. Empty squares and walls have no need. */
export const NEED_BITS = 2

/** A board on which every seat keeps its own atoms and takes its own turn. */
export class CrowdPosition {
  readonly atoms: Uint8Array
  /** How many atoms each seat holds. */
  readonly counts: Int16Array
  /** A bit for each seat that is still in. */
  seatsIn = 0
  /** It stays with the winner. */
  turn = 0
  movesMade = 0

  constructor(
    readonly layout: Layout,
    readonly seats: number,
  ) {
    this.atoms = new Uint8Array(layout.size).fill(WALL)
    this.counts = new Int16Array(seats)
  }

  static of(state: AtomsState): CrowdPosition {
    const position = new CrowdPosition(new Layout(state), state.names.length)
    const { squares, capacities } = position.layout
    state.cells.forEach((atom, cell) => {
      const owner = ownerOf(atom)
      const need = capacities[squares[cell]] - electronsOf(atom)
      position.atoms[squares[cell]] = owner === undefined ? EMPTY : (owner << NEED_BITS) | need
      if (owner !== undefined) position.counts[owner]++
    })
    position.seatsIn = seatsInPlay(state).reduce((bits, isIn, seat) => bits | (Number(isIn) << seat), 0)
    position.turn = state.turn
    position.movesMade = state.movesMade
    return position
  }

  copy(into = new CrowdPosition(this.layout, this.seats)): CrowdPosition {
    into.atoms.set(this.atoms)
    for (let seat = 0; seat < this.seats; seat++) into.counts[seat] = this.counts[seat]
    into.seatsIn = this.seatsIn
    into.turn = this.turn
    into.movesMade = this.movesMade
    return into
  }

  /** The position with all of the mover's rivals as one. */
  asDuel(): Position {
    const { atoms, counts, turn, layout } = this
    const duel = new Position(layout)
    for (const square of layout.squares) {
      duel.atoms[square] = (atoms[square] & NEED_MASK) | (this.isOpen(square) ? 0 : SIDE_BIT)
    }
    duel.moverAtoms = counts[turn]
    duel.rivalAtoms = counts.reduce((sum, count) => sum + count) - counts[turn]
    return duel
  }

  isIn(seat: number): boolean {
    return (this.seatsIn & (1 << seat)) !== 0
  }

  isOpen(square: number): boolean {
    const atom = this.atoms[square]
    return atom === EMPTY || atom >> NEED_BITS === this.turn
  }

  /** How many more electrons make the atom explode. */
  needAt(square: number): number {
    return this.atoms[square] & NEED_MASK || this.layout.capacities[square]
  }

  /** Moves on to the next seat that is in, as a move does. */
  pass(): void {
    this.movesMade++
    do this.turn = this.turn + 1 === this.seats ? 0 : this.turn + 1
    while (!this.isIn(this.turn))
  }

  /** Plays a move, one electron at a time, and says whether it won. */
  play(move: number): boolean {
    const { atoms, counts, turn } = this
    const { stride, pending } = this.layout
    pending[0] = move
    for (let flying = 1; flying > 0;) {
      const square = pending[--flying]
      const atom = atoms[square]
      if (atom === WALL) continue
      const owner = atom >> NEED_BITS
      if (atom !== EMPTY && --counts[owner] === 0 && owner !== turn) {
        this.seatsIn ^= 1 << owner
        if (this.seatsIn === 1 << turn) return true
      }
      const need = this.needAt(square) - 1
      if (need > 0) {
        atoms[square] = (turn << NEED_BITS) | need
        counts[turn]++
        continue
      }
      atoms[square] = EMPTY
      pending[flying++] = square - stride
      pending[flying++] = square + 1
      pending[flying++] = square + stride
      pending[flying++] = square - 1
    }
    this.pass()
    return false
  }
}
