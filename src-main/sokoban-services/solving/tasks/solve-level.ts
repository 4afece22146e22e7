import type { Metric } from '@shared/games/sokoban/metric'
import { FULL_POLISH } from '../../../games/sokoban/search/optimiser/polish'
import { positionOfRows } from '../../../games/sokoban/rules/position'
import { findOptimal, findSolution, type Finding, type Head } from '../../../games/sokoban/strategies'
import type { JobControl } from '../../../jobs/control'
import { startSearch, type ThreadShare, type SearchProgress } from '../../../jobs/search'

export interface SolveQuestion {
  rows: string[]
  /** Asks for a proof that nothing is shorter. */
  optimal?: Metric
  known?: string
  /** Gives the first solution as it is, without shortening it. */
  rough?: boolean
}

export type LevelProgress = SearchProgress | { lurd: string }

export function solveLevel(
  { rows, optimal, known, rough, share }: SolveQuestion & { share: ThreadShare },
  control: JobControl<LevelProgress>,
): Finding {
  const search = startSearch(share, control)
  const start = positionOfRows(rows)
  const head: Head = { known, onFound: (lurd) => control.report({ lurd }) }
  return optimal
    ? findOptimal(start, optimal, search, head)
    : findSolution(start, search, rough ? undefined : FULL_POLISH, head)
}
