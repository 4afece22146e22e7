import { electronsOf, neighboursOf, ownerOf } from '@shared/games/atoms/board'
import type { AtomsState } from '../rules'

/**
 * A square holds three bits. An owned atom has its side in the high bit, and below it its need: how many more
 * electrons make it explode, from 1 to 3.
 */
export const SQUARE_BITS = 3
export const EMPTY = 0
export const WALL = 4
export const NEED_MASK = 3
export const SIDE_BIT = 4

/** The board inside a ring of walls, in which one column serves both edges. */
export class Layout {
  readonly stride: number
  readonly size: number
  /** By cell of the real board. */
  readonly squares: Int32Array
  readonly capacities: Uint8Array
  /** How many pairs of atoms are neighbours. */
  readonly links: number
  /** Working space for electrons in flight and for flood fills. */
  readonly pending: Int32Array

  constructor(state: AtomsState) {
    this.stride = state.width + 1
    this.size = this.stride * (state.height + 2)
    this.squares = Int32Array.from(state.cells, (_, cell) => this.stride + cell + Math.floor(cell / state.width))
    this.capacities = new Uint8Array(this.size)
    this.squares.forEach((square, cell) => (this.capacities[square] = neighboursOf(cell, state).length))
    this.links = this.capacities.reduce((sum, capacity) => sum + capacity) / 2
    this.pending = new Int32Array(8 * this.size)
  }
}

/** A board between two sides: the player who is thinking, and everyone else as one. */
export class Position {
  readonly atoms: Uint8Array
  /** The side to move: 0 or `SIDE_BIT`. */
  side = 0
  moverAtoms = 0
  rivalAtoms = 0

  constructor(readonly layout: Layout) {
    this.atoms = new Uint8Array(layout.size).fill(WALL)
  }

  static of(state: AtomsState, layout: Layout): Position {
    const position = new Position(layout)
    const { squares, capacities } = layout
    state.cells.forEach((atom, cell) => {
      const owner = ownerOf(atom)
      const need = capacities[squares[cell]] - electronsOf(atom)
      position.atoms[squares[cell]] = owner === undefined ? EMPTY : need | (owner === state.turn ? 0 : SIDE_BIT)
      if (owner === state.turn) position.moverAtoms++
      else if (owner !== undefined) position.rivalAtoms++
    })
    return position
  }

  isOpen(square: number): boolean {
    const atom = this.atoms[square]
    return atom === EMPTY || (atom & SIDE_BIT) === this.side
  }

  pass(): void {
    const { moverAtoms } = this
    this.side ^= SIDE_BIT
    this.moverAtoms = this.rivalAtoms
    this.rivalAtoms = moverAtoms
  }

  /**
   * Becomes `parent` after a move, and says whether that move won. The order of explosions changes neither where
   * electrons settle nor whether every rival atom is hit, so they are followed one by one instead of in waves.
   */
  playFrom(parent: Position, move: number): boolean {
    const { atoms } = this
    const { stride, capacities, pending } = this.layout
    const { side } = parent
    let own = parent.moverAtoms
    let rival = parent.rivalAtoms
    atoms.set(parent.atoms)
    pending[0] = move
    for (let flying = 1; flying > 0;) {
      const square = pending[--flying]
      const atom = atoms[square]
      if (atom === WALL) continue
      if (atom === EMPTY) own++
      else if ((atom & SIDE_BIT) !== side) {
        own++
        if (--rival === 0) return true
      }
      const need = (atom === EMPTY ? capacities[square] : atom & NEED_MASK) - 1
      atoms[square] = need === 0 ? EMPTY : need | side
      if (need > 0) continue
      own--
      pending[flying++] = square - stride
      pending[flying++] = square + 1
      pending[flying++] = square + stride
      pending[flying++] = square - 1
    }
    this.side = side ^ SIDE_BIT
    this.moverAtoms = rival
    this.rivalAtoms = own
    return false
  }
}

/**
 * Sets `marks` to `first` on every atom of the chain of full atoms that `first` would set off, and says whether it
 * might capture: it touches a rival, or is long enough to hit an atom twice and spread.
 */
export function markChain(
  { atoms, layout }: Pick<Position, 'atoms' | 'layout'>,
  first: number,
  marks: Uint16Array,
): boolean {
  const { stride, pending } = layout
  const owner = atoms[first] & ~NEED_MASK
  let length = 0
  let touchesRival = false
  pending[0] = first
  for (let waiting = 1; waiting > 0;) {
    const square = pending[--waiting]
    const need = atoms[square] & NEED_MASK
    if (need !== 0 && (atoms[square] & ~NEED_MASK) !== owner) touchesRival = true
    if (need !== 1 || marks[square] === first) continue
    marks[square] = first
    length++
    pending[waiting++] = square - stride
    pending[waiting++] = square + 1
    pending[waiting++] = square + stride
    pending[waiting++] = square - 1
  }
  return touchesRival || length >= 3
}
