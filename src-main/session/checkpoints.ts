import type { Game } from '../games/contract'
import type { Line } from './line'
import { forEachWithPauses } from './with-pauses'

const FIRST_SPACING = 32
const MAX_CHECKPOINTS = 256

/** States at evenly spaced plies of a line. The spacing doubles as the line grows, so memory stays bounded. */
export class Checkpoints<State> {
  /** The first of `states` is the start of the game. */
  constructor(
    private readonly game: Game<State>,
    private states: State[],
    private spacing = FIRST_SPACING,
  ) {}

  stateAt(line: Line, ply: number): State {
    this.widenFor(ply)
    const nearest = Math.floor(ply / this.spacing)
    while (this.states.length <= nearest) this.addNext(line)
    return this.game.apply(this.states[nearest], line.slice(nearest * this.spacing, ply))
  }

  /** To be called when the line changes after `ply`. */
  forgetAfter(ply: number): void {
    this.states.length = Math.min(this.states.length, Math.floor(ply / this.spacing) + 1)
  }

  /**
   * New checkpoints for the whole of another line, whose first `sharedPlies` moves are those of this one. The replay
   * pauses often, so that millions of moves do not hold up the thread. Throws if a move is illegal.
   */
  async replay(line: Line, sharedPlies: number): Promise<Checkpoints<State>> {
    const other = new Checkpoints(this.game, [...this.states], this.spacing)
    other.forgetAfter(sharedPlies)
    other.widenFor(line.length)
    await forEachWithPauses(other.fill(line))
    return other
  }

  private *fill(line: Line): Generator<void> {
    while (this.states.length * this.spacing <= line.length) yield this.addNext(line)
    // Checks the moves after the last checkpoint.
    this.stateAt(line, line.length)
  }

  private widenFor(ply: number): void {
    while (ply / this.spacing > MAX_CHECKPOINTS) {
      this.states = this.states.filter((_, index) => index % 2 === 0)
      this.spacing *= 2
    }
  }

  private addNext(line: Line): void {
    const last = this.states.length - 1
    this.states.push(this.game.apply(this.states[last], line.slice(last * this.spacing, (last + 1) * this.spacing)))
  }
}
