import type { Move } from '@shared/game'
import type { Game } from '../games/contract'

const FIRST_SPACING = 32
const MAX_CHECKPOINTS = 256

/** States at evenly spaced plies of a line. The spacing doubles as the line grows, so memory stays bounded. */
export class Checkpoints<State> {
  private states: State[]
  private spacing = FIRST_SPACING

  constructor(
    private readonly game: Game<State>,
    start: State,
  ) {
    this.states = [start]
  }

  stateAt(line: readonly Move[], ply: number): State {
    while (ply / this.spacing > MAX_CHECKPOINTS) {
      this.states = this.states.filter((_, index) => index % 2 === 0)
      this.spacing *= 2
    }
    const nearest = Math.floor(ply / this.spacing)
    for (let last = this.states.length - 1; last < nearest; last++) {
      this.states.push(this.game.apply(this.states[last], line.slice(last * this.spacing, (last + 1) * this.spacing)))
    }
    return this.game.apply(this.states[nearest], line.slice(nearest * this.spacing, ply))
  }

  /** To be called when the line changes after `ply`. */
  forgetAfter(ply: number): void {
    this.states.length = Math.min(this.states.length, Math.floor(ply / this.spacing) + 1)
  }
}
