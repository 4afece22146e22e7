import type { Analysis } from '@shared/game'
import type { AnalysisRequest } from '../../games/contract'
import { idOfRows } from '../../games/sokoban/rules/position'
import { runAnalysis, type AnalysisOptions } from '../../jobs/analysis'
import type { Jobs } from '../../jobs/jobs'
import type { SearchLimits } from '../../jobs/search'

/** Analyses a level from its start. A proof is one search, so it gets one thread and all the memory. */
export function analyseLevel(
  jobs: Jobs,
  rows: readonly string[],
  request: AnalysisRequest,
  limits: SearchLimits,
  options?: AnalysisOptions,
): Promise<Analysis> {
  const isProof = request.goal !== 'win' && request.mode !== 'improve'
  const question = { game: 'sokoban', id: idOfRows(rows), setup: {}, moves: [], request }
  return runAnalysis(jobs, question, isProof ? { ...limits, threads: 1 } : limits, options)
}
