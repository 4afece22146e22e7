import type { Analysis } from '@shared/game'
import { betterAnalysis, goalOf, NO_ANALYSIS } from '../games/analysis'
import { gameNamed } from '../games/registry'
import type { Jobs } from './jobs'
import { race, type SearchLimits } from './search'
import type { AnalysisQuestion } from './tasks/analyse'

export interface AnalysisOptions {
  signal?: AbortSignal
  /** The best answer so far, and the positions examined by all threads. */
  onProgress?: (best: Analysis, positions: number) => void
}

/** Races a game's analyst on the given number of threads. Cancelling gives the best answer so far. */
export async function runAnalysis(
  jobs: Jobs,
  question: AnalysisQuestion,
  limits: SearchLimits,
  { signal, onProgress }: AnalysisOptions = {},
): Promise<Analysis> {
  const goal = goalOf(gameNamed(question.game), question.request.goal)
  const positions = new Array<number>(limits.threads).fill(0)
  let best = NO_ANALYSIS
  const answers = await race(
    limits,
    (share, stop) =>
      jobs.run(
        'analyse',
        { ...question, share },
        {
          signal: stop,
          onProgress(progress) {
            if ('analysis' in progress) best = betterAnalysis(goal, progress.analysis, best)
            else positions[share.thread] = progress.positions
            onProgress?.(
              best,
              positions.reduce((total, count) => total + count),
            )
          },
        },
      ),
    (answer) => answer.proven || answer.verdict !== 'unknown',
    signal,
  )
  return answers.reduce((kept, answer) => betterAnalysis(goal, kept, answer))
}
