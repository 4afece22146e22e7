import type { Drawing } from '@shared/games/sokoban/library'
import { countsOf, isShorter } from '@shared/games/sokoban/metric'
import type { LevelResult, SolverOrder, SolverTask } from '@shared/games/sokoban/solver'
import type { AnalysisRequest } from '../../games/contract'
import type { AnalysisOptions } from '../../jobs/analysis'
import { CORES, type Jobs } from '../../jobs/jobs'
import type { Solutions } from '../library/solutions'
import { analyseLevel } from './analyse-level'

/** One core is left for playing. */
export const BACKGROUND_THREADS = Math.max(1, CORES - 1)

export interface LevelJob {
  /** Absent for a broken level. */
  level?: Drawing
  number: number
  title: string
  /** The stored solution to beat, turned to fit the level. */
  known?: { id: string; lurd: string }
}

/** Carries out an order on one level, and stores what is new. It never counts as the player's. */
export async function runLevelJob(
  jobs: Jobs,
  solutions: Solutions,
  { level, known }: LevelJob,
  { task, metric, seconds }: SolverOrder,
  options: AnalysisOptions,
): Promise<LevelResult> {
  const before = known && countsOf(known.lurd)
  const old = { before, after: before, solution: known?.id }
  if (!level) return { outcome: 'broken' }
  if (task === 'solve' && known) return { outcome: 'known', ...old }
  if (task === 'optimise' && !known) return { outcome: 'unknown' }

  const requests: Record<SolverTask, AnalysisRequest> = {
    solve: { goal: 'win', mode: 'thorough' },
    optimise: { goal: metric, mode: 'improve' },
    prove: { goal: metric },
  }
  const request = { ...requests[task], known: known?.lurd.split('') }
  const limits = { seconds, threads: BACKGROUND_THREADS }
  const { verdict, line, proven, limit } = await analyseLevel(jobs, level.rows, request, limits, options)
  if (verdict === 'lost') return { outcome: 'impossible' }

  const certainty = limit ? { limit } : { proven }
  if (verdict === 'unknown') return { outcome: 'unsolved', ...certainty }
  const after = countsOf(line)
  if (before && !isShorter(after, before, metric)) return { outcome: 'unchanged', ...certainty, ...old }
  const { solution } = await solutions.add(level, line.join(''), {
    origin: task === 'optimise' ? 'optimiser' : 'solver',
  })
  return { outcome: before ? 'shortened' : 'solved', ...certainty, before, after, solution: solution.id }
}
