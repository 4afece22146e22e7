import type { Metric } from '@shared/games/sokoban/metric'
import { optimise } from '../../../games/sokoban/optimiser/optimise'
import { positionOfRows } from '../../../games/sokoban/position'
import type { Solution } from '../../../games/sokoban/room/solution'
import type { JobControl } from '../../../jobs/control'
import { Noticeboard } from '../../../jobs/shared-best'
import { startSearch, type Lane } from '../../../jobs/search'
import type { LevelProgress } from './solve-level'

export interface OptimiseQuestion {
  rows: string[]
  lurd: string
  metric: Metric
}

/** `shared` holds a noticeboard with what the lanes find. */
export function optimiseLevel(
  { rows, lurd, metric, lane, shared }: OptimiseQuestion & { lane: Lane; shared: SharedArrayBuffer },
  control: JobControl<LevelProgress>,
): Solution {
  const search = startSearch(lane, control)
  const noticeboard = new Noticeboard(shared)
  return optimise(positionOfRows(rows), { lurd, proven: false }, metric, search, {
    onBetter: (better) => control.report({ lurd: better }),
    receive: lane.lanes > 1 ? () => noticeboard.read() : undefined,
  })
}
