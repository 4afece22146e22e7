import { countsOf, isShorter, shortest, type Counts, type Metric } from '@shared/games/sokoban/metric'
import type { Solution } from '../../games/sokoban/search/solution'
import type { Finding } from '../../games/sokoban/strategies'
import type { Jobs } from '../../jobs/jobs'
import { SharedBest } from '../../jobs/shared-best'
import { race, type SearchLimits, type ThreadShare } from '../../jobs/search'
import type { OptimiseQuestion } from './tasks/optimise-level'
import type { LevelProgress, SolveQuestion } from './tasks/solve-level'

export interface RunProgress {
  /** Examined by all threads. */
  positions: number
  best?: Counts
}

export interface RunOptions {
  /** Cancelling gives the best so far. */
  signal?: AbortSignal
  onProgress?: (progress: RunProgress) => void
}

/** Races the solver on the given number of threads. A proof is one search, so it gets one thread and all the memory. */
export async function runSolver(
  jobs: Jobs,
  question: SolveQuestion,
  limits: SearchLimits,
  { signal, onProgress }: RunOptions = {},
): Promise<Finding> {
  const metric = question.optimal ?? 'pushes'
  const hear = tally(metric, question.known, onProgress)
  const findings = await race(
    question.optimal ? { ...limits, threads: 1 } : limits,
    (share, stop) =>
      jobs.run('solveLevel', { ...question, share }, { signal: stop, onProgress: (progress) => hear(share, progress) }),
    ({ outcome }) => outcome !== 'timeout',
    signal,
  )
  const solved = findings.filter((finding) => finding.outcome === 'solved')
  return bestOf(solved, metric) ?? findings.find(({ outcome }) => outcome === 'impossible') ?? findings[0]
}

/** Each thread shortens the solution in its own way, and blends in what the others find. */
export async function runOptimiser(
  jobs: Jobs,
  question: OptimiseQuestion,
  limits: SearchLimits,
  { signal, onProgress }: RunOptions = {},
): Promise<Solution> {
  // Fewer pushes can take more moves.
  const sharedBest = SharedBest.withRoomFor(2 * question.lurd.length)
  const hear = tally(question.metric, question.lurd, onProgress)
  const solutions = await race(
    limits,
    (share, stop) =>
      jobs.run(
        'optimiseLevel',
        { ...question, share, shared: sharedBest.memory },
        {
          signal: stop,
          onProgress(progress) {
            if ('lurd' in progress) sharedBest.post(progress.lurd)
            hear(share, progress)
          },
        },
      ),
    ({ proven }) => proven,
    signal,
  )
  return bestOf(solutions, question.metric) ?? solutions[0]
}

/** One thread's proof holds for another's solution that is at least as short. */
function bestOf<Found extends Solution>(solutions: Found[], metric: Metric): Found | undefined {
  const best = shortest(
    solutions.map((solution) => ({ solution, ...countsOf(solution.lurd) })),
    metric,
  )
  return best && { ...best.solution, proven: solutions.some(({ proven }) => proven) }
}

function tally(
  metric: Metric,
  known: string | undefined,
  onProgress: RunOptions['onProgress'],
): (share: ThreadShare, progress: LevelProgress) => void {
  const positions: number[] = []
  let best = known === undefined ? undefined : countsOf(known)
  return ({ thread }, progress) => {
    if ('positions' in progress) positions[thread] = progress.positions
    if ('lurd' in progress) {
      const counts = countsOf(progress.lurd)
      if (!best || isShorter(counts, best, metric)) best = counts
    }
    onProgress?.({ positions: positions.reduce((total, count) => total + count, 0), best })
  }
}
