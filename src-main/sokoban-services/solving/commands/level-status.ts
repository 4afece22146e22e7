import { countsWith, measuresOf, type Objective } from '@shared/games/sokoban/measures'
import { formatNumber, t } from '@shared/messages'
import type { AnalysisOptions } from '../../../jobs/analysis'

const CLEAR_LINE = '\r\x1b[K'

/** Runs a search on one level, with a line of progress on a terminal's stderr that is wiped afterwards. */
export async function withStatus<Result>(
  number: number,
  run: (show: AnalysisOptions['onProgress']) => Promise<Result>,
  objective: Objective = 'moves',
): Promise<Result> {
  const write = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}`)
  }
  try {
    return await run(({ verdict, line }, positions) => {
      const found = verdict === 'winnable' ? `; ${t(countsWith(measuresOf(line), objective))}` : ''
      write(`Level ${number}: ${formatNumber(positions)} positions${found}`)
    })
  } finally {
    write('')
  }
}

/** To the millisecond. `since` is from `performance.now()`. */
export function secondsSince(since: number): number {
  return Math.round(performance.now() - since) / 1000
}
