import type { Analysis } from '@shared/game'
import { measuresOf, type Objective, type PushRange } from '@shared/games/sokoban/measures'
import { positionOfRows } from '../../games/sokoban/rules/position'
import { optimise } from '../../games/sokoban/search/optimiser/optimise'
import type { Solution } from '../../games/sokoban/search/solution'
import type { JobControl } from '../../jobs/control'
import { startSearch, type SearchProgress, type ThreadShare } from '../../jobs/search'

export interface OptimiseQuestion {
  rows: readonly string[]
  /** The first is the one to beat, and the one that a range counts the pushes of. */
  solutions: string[]
  objective: Objective
  range?: PushRange
}

export function optimiseSolutions(
  { rows, solutions: [lurd, ...others], objective, range, share }: OptimiseQuestion & { share: ThreadShare },
  control: JobControl<SearchProgress>,
): Analysis {
  const search = startSearch(share, control)
  const analysisOf = ({ lurd, proven }: Solution): Analysis => ({
    verdict: 'winnable',
    line: lurd.split(''),
    value: measuresOf(lurd)[objective],
    proven,
  })
  const best = optimise(positionOfRows(rows), { lurd, proven: false }, objective, search, {
    others,
    range,
    onBetter: (lurd) => search.improve(analysisOf({ lurd, proven: false })),
    receive: () => search.receive?.()?.join(''),
  })
  return analysisOf(best)
}
