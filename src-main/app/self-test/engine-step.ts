import { t } from '@shared/messages'
import type { Game } from '../../games/contract'
import { runAnalysis } from '../../jobs/analysis'
import type { Jobs } from '../../jobs/jobs'
import type { Step } from './step'

/** Enough for a slow machine. The search is stopped at its first line. */
const LIMITS = { seconds: 60, threads: 1 }

export function engineStep(game: Game): Step<Jobs> {
  const { name, title, defaultParams, goals } = game.info
  return {
    name: `The engine of ${t(title)} makes a board, and finds moves on it`,
    async run(jobs) {
      const { id } = await jobs.run('generate', { game: name, params: defaultParams, seed: 'self-test' })
      const question = { game: name, id, setup: {}, moves: [], request: { goal: goals[0].name } }
      const found = new AbortController()
      const { line } = await runAnalysis(jobs, question, LIMITS, {
        signal: found.signal,
        onProgress: (best) => best.line.length > 0 && found.abort(),
      })
      if (line.length === 0) throw new Error('It found none.')
      // The rules refuse an illegal move.
      game.apply(game.start(id, {}), line)
    },
  }
}
