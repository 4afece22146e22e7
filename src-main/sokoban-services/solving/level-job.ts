import type { Drawing } from '@shared/games/sokoban/library'
import { isBetter, measuresOf } from '@shared/games/sokoban/measures'
import type { LevelResult, SolverOrder } from '@shared/games/sokoban/solver'
import type { AnalysisRequest } from '../../games/contract'
import type { AnalysisOptions } from '../../jobs/analysis'
import { CORES, type Jobs } from '../../jobs/jobs'
import type { Solutions } from '../library/solutions'
import { analyseLevel, optimiseLevel } from './analyse-level'

/** One core is left for playing. */
export const BACKGROUND_THREADS = Math.max(1, CORES - 1)

export interface LevelJob {
  /** Absent for a broken level. */
  level?: Drawing
  number: number
  title: string
  /** The stored solutions to start from, turned to fit the level. The first is the one to beat. */
  known: { id: string; lurd: string }[]
}

/** Carries out an order on one level, and stores what is new. It never counts as the player's. */
export async function runLevelJob(
  jobs: Jobs,
  solutions: Solutions,
  { level, known }: LevelJob,
  { target, task, metric, seconds }: SolverOrder,
  options: AnalysisOptions,
): Promise<LevelResult> {
  const best = known.at(0)
  const before = best && measuresOf(best.lurd)
  const old = { before, after: before, solution: best?.id }
  if (!level) return { outcome: 'broken' }
  if (task === 'solve' && best) return { outcome: 'known', ...old }
  if (task === 'optimise' && !best) return { outcome: 'unknown' }

  const limits = { seconds, threads: BACKGROUND_THREADS }
  const range = 'level' in target ? target.range : undefined
  const question = { rows: level.rows, solutions: known.map(({ lurd }) => lurd), objective: metric, range }
  const request: AnalysisRequest =
    task === 'solve' ? { goal: 'win', mode: 'thorough' } : { goal: metric, known: best?.lurd.split('') }
  const { verdict, line, proven, limit } = await (task === 'optimise'
    ? optimiseLevel(jobs, question, limits, options)
    : analyseLevel(jobs, level.rows, request, limits, options))
  if (verdict === 'lost') return { outcome: 'impossible' }

  const certainty = limit ? { limit } : { proven }
  if (verdict === 'unknown') return { outcome: 'unsolved', ...certainty }
  const after = measuresOf(line)
  if (before && !isBetter(after, before, metric)) return { outcome: 'unchanged', ...certainty, ...old }
  const { solution } = await solutions.add(level, line.join(''), {
    origin: task === 'optimise' ? 'optimiser' : 'solver',
  })
  return { outcome: before ? 'shortened' : 'solved', ...certainty, before, after, solution: solution.id }
}
