import type { Metric } from '@shared/games/sokoban/metric'
import { optimise } from '../../../games/sokoban/search/optimiser/optimise'
import { positionOfRows } from '../../../games/sokoban/rules/position'
import type { Solution } from '../../../games/sokoban/search/solution'
import type { JobControl } from '../../../jobs/control'
import { SharedBest } from '../../../jobs/shared-best'
import { startSearch, type ThreadShare } from '../../../jobs/search'
import type { LevelProgress } from './solve-level'

export interface OptimiseQuestion {
  rows: string[]
  lurd: string
  metric: Metric
}

/** `shared` holds a sharedBest with what the threads find. */
export function optimiseLevel(
  { rows, lurd, metric, share, shared }: OptimiseQuestion & { share: ThreadShare; shared: SharedArrayBuffer },
  control: JobControl<LevelProgress>,
): Solution {
  const search = startSearch(share, control)
  const sharedBest = new SharedBest(shared)
  return optimise(positionOfRows(rows), { lurd, proven: false }, metric, search, {
    onBetter: (better) => control.report({ lurd: better }),
    receive: share.threads > 1 ? () => sharedBest.read() : undefined,
  })
}
