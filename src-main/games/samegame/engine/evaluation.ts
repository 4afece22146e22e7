import type { Expander } from './expander'

export interface LayerShape {
  /** How fast layers narrow as their boards have more tiles: 0 for not at all. */
  readonly taper: number
  /** In units of worth, for `Crowding`. */
  readonly crowdingPenalty: number
}

/** Orders the boards of a beam that have the same number of tiles. */
export interface Evaluation extends LayerShape {
  /** Follows each `load` of the expander. `move` led here from the board loaded as number `parent`, from 0. */
  load(expander: Expander, parent: number, move: number): void
  /**
   * The worth of the board after the expander's current region is taken. `points` are those scored by then, and `bonus`
   * is what clearing it would add, or 0 if it cannot be cleared.
   */
  worthAfter(expander: Expander, points: number, bonus: number): number
}
