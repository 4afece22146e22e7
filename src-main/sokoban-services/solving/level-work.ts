import type { Drawing } from '@shared/games/sokoban/library'
import { countsOf, isShorter } from '@shared/games/sokoban/metric'
import type { LevelResult, SolverOrder } from '@shared/games/sokoban/solver'
import type { Finding } from '../../games/sokoban/strategies'
import { CORES, type Jobs } from '../../jobs/jobs'
import type { Solutions } from '../library/solutions'
import { runOptimiser, runSolver, type RunOptions } from './runs'

/** One core is left for playing. */
const THREADS = Math.max(1, CORES - 1)

export interface Workpiece {
  /** Absent for a broken level. */
  level?: Drawing
  number: number
  title: string
  /** The stored solution to beat, turned to fit the level. */
  known?: { id: string; lurd: string }
}

/** Carries out an order on one level, and stores what is new. It never counts as the player's. */
export async function workOn(
  jobs: Jobs,
  solutions: Solutions,
  { level, known }: Workpiece,
  { task, metric, seconds }: SolverOrder,
  options: RunOptions,
): Promise<LevelResult> {
  const before = known && countsOf(known.lurd)
  const old = { before, after: before, solution: known?.id }
  if (!level) return { outcome: 'broken' }
  if (task === 'solve' && known) return { outcome: 'known', ...old }
  if (task === 'optimise' && !known) return { outcome: 'unknown' }

  const { rows } = level
  const limits = { seconds, threads: THREADS }
  const finding: Finding =
    task === 'optimise' && known
      ? { outcome: 'solved', ...(await runOptimiser(jobs, { rows, lurd: known.lurd, metric }, limits, options)) }
      : await runSolver(
          jobs,
          { rows, optimal: task === 'prove' ? metric : undefined, known: known?.lurd },
          limits,
          options,
        )
  if (finding.outcome === 'impossible') return { outcome: 'impossible' }

  const certainty = finding.outcome === 'solved' ? { proven: finding.proven } : { limit: finding.limit }
  if (finding.lurd === undefined) return { outcome: 'unsolved', ...certainty }
  const after = countsOf(finding.lurd)
  if (before && !isShorter(after, before, metric)) return { outcome: 'unchanged', ...certainty, ...old }
  const { solution } = await solutions.add(level, finding.lurd, {
    origin: task === 'optimise' ? 'optimiser' : 'solver',
  })
  return { outcome: before ? 'shortened' : 'solved', ...certainty, before, after, solution: solution.id }
}
