import type { Score } from '@shared/scores'
import { api } from '../../../bridge'
import { liveOn, type Live } from '../../../state/live.svelte'

/** The game's scores, kept up to date through new results and merges. Call it while a component starts. */
export function liveScores(): Live<Score[], undefined> {
  return liveOn(
    'progressChanged',
    () => undefined,
    () => api.scores.list({ game: 'atoms' }),
  )
}
