import type { Analysis, Move } from '@shared/game'
import type { PositionQuestion } from '../../jobs/tasks/position'

/** A person's step, where a better one is known. */
export interface Mistake {
  /** The position before it. */
  position: PositionQuestion
  goal: string
  played: Move[]
  /** The analysis of `position`. Its line starts with the better step. */
  best: Analysis
  /** It threw a proven win away. */
  fatal: boolean
  /** In the goal's measure; 0 where only the verdict changed. */
  cost: number
}
