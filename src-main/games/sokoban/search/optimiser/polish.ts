import { countsOf, type Metric } from '@shared/games/sokoban/metric'
import type { Search } from '../../../contract'
import { sliceOf } from '../../../lib/time-slice'
import type { Position } from '../../rules/position'
import type { Solution } from '../solution'
import { optimise } from './optimise'

/** A polish ends at whichever of its two limits comes first. */
export interface Polish {
  positionsPerPush: number
  /** Of the search's whole time. */
  share: number
}

/** Enough to prove most small levels. */
const LEAST_POSITIONS = 15_000

/** For a hint, which someone is waiting for. */
export const LIGHT_POLISH: Polish = { positionsPerPush: 120, share: 0.04 }
/** For a hint when a win is known, whose shorter time is meant for this alone. */
export const KNOWN_LINE_POLISH: Polish = { ...LIGHT_POLISH, share: 0.5 }
export const FULL_POLISH: Polish = { positionsPerPush: 500, share: 0.1 }

/** Takes the worst waste out of a solution, quickly. */
export function polish(
  start: Position,
  solution: Solution,
  metric: Metric,
  search: Search,
  { positionsPerPush, share }: Polish,
): Solution {
  const positions = LEAST_POSITIONS + positionsPerPush * countsOf(solution.lurd).pushes
  return optimise(start, solution, metric, { ...sliceOf(search, share), progress: () => {} }, { positions })
}
