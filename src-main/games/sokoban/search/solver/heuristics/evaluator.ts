import type { MacroMoves } from '../../../board/macro-moves'
import type { MacroMove } from '../solution/macro-moves'

/** The features of the position after each listed move; at index `moves.count`, those of the position itself. */
export class Features {
  /** Steps still to be made towards the end. Less is better, as with all of these. */
  readonly remaining: Int32Array
  /** Boxes that stand where the plan has no use for them. */
  readonly outOfPlan: Int32Array
  readonly hotspots: Int32Array
  readonly distance: Int32Array

  constructor(moves: MacroMoves) {
    this.remaining = moves.column()
    this.outOfPlan = moves.column()
    this.hotspots = moves.column()
    this.distance = moves.column()
  }
}

export interface Evaluator {
  /** Measures the position on its space's board, and the moves listed for it. */
  assess(features: Features): void
  /** Grades the boxes of that position that cannot be taken to a target until they have been rearranged. 0 is none. */
  stuckness?(): number
  /** By square, the moves of a lone box to where that position next needs one. */
  nearness(): ArrayLike<number>
  /** After `stuckness`: a move that is known to help free them, though other boxes may be in its way. */
  readonly lead?: MacroMove
}
