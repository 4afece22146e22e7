import type { Analysis } from '@shared/game'
import { isBetter, measuresOf } from '@shared/games/sokoban/measures'
import type { AnalysisRequest } from '../../games/contract'
import { idOfRows } from '../../games/sokoban/rules/position'
import { runAnalysis, runContest, type AnalysisOptions, type Contest } from '../../jobs/analysis'
import type { Jobs } from '../../jobs/jobs'
import type { SearchLimits } from '../../jobs/search'
import type { OptimiseQuestion } from './optimise-task'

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

/** Optimises on every thread. The answer is never worse than the first of the solutions. */
export function optimiseLevel(
  jobs: Jobs,
  question: OptimiseQuestion,
  limits: SearchLimits,
  options?: AnalysisOptions,
): Promise<Analysis> {
  const contest: Contest = {
    run: (share, jobOptions) => jobs.run('optimiseSolutions', { ...question, share }, jobOptions),
    better(first, second) {
      const isSecond =
        second.verdict === 'winnable' && isBetter(measuresOf(second.line), measuresOf(first.line), question.objective)
      // A proof is about the objective, so it holds for a line that wins the tie too.
      return { ...(isSecond ? second : first), proven: first.proven || second.proven }
    },
    improving: question.solutions[0].split(''),
  }
  return runContest(contest, limits, options)
}
