import { randomInt } from 'node:crypto'
import type { SolverVerdict } from '@shared/games/sokoban/ipc/editor'
import type { Drawing } from '@shared/games/sokoban/library'
import { replayLurd } from '../../games/sokoban/formats/lurd'
import { positionOfRows } from '../../games/sokoban/rules/position'
import type { Jobs } from '../../jobs/jobs'
import { LatestTask } from '../../jobs/latest-task'
import { analyseLevel } from '../solving/analyse-level'

/** Short enough to read out to a friend. */
const SEEDS = 1_000_000

/** Runs the solver for the editor, and the generator for New game. A new request cancels the last of its kind. */
export class EditorJobs {
  private readonly latest = new LatestTask()

  constructor(private readonly jobs: Jobs) {}

  async solve(rows: string[], seconds: number, onProgress: (positions: number) => void): Promise<SolverVerdict> {
    const start = positionOfRows(rows)
    const { verdict, line } = await this.latest.run('solve', (signal) =>
      analyseLevel(
        this.jobs,
        rows,
        { goal: 'win' },
        { seconds, threads: 1 },
        { signal, onProgress: (_, positions) => signal.aborted || onProgress(positions) },
      ),
    )
    if (verdict !== 'winnable') return { outcome: verdict === 'lost' ? 'impossible' : 'unknown' }
    const { lurd, moves, pushes } = replayLurd(start, line.join(''))
    return { outcome: 'solved', lurd, moves, pushes }
  }

  /** Gives nothing if stopped. */
  generate(grade: string, typedSeed: string): Promise<Drawing | undefined> {
    const seed = typedSeed.trim() || String(randomInt(SEEDS))
    return this.latest.run('generate', async (signal) => {
      try {
        const { id, solution = [] } = await this.jobs.run(
          'generate',
          { game: 'sokoban', params: grade, seed },
          { signal },
        )
        const rows = id.split('|')
        const { pushes } = replayLurd(positionOfRows(rows), solution.join(''))
        const title = `${grade[0].toUpperCase()}${grade.slice(1)} ${seed}`
        const notes = `Generated from the seed ${seed}. It can be done in ${pushes} pushes.`
        return signal.aborted ? undefined : { rows, title, author: 'Quadrille', notes }
      } catch (error) {
        if (signal.aborted) return undefined
        throw error
      }
    })
  }

  stop(work: 'solve' | 'generate'): void {
    this.latest.cancel(work)
  }
}
