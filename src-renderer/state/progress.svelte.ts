import type { GameProgress } from '@shared/progress'
import { api } from '../bridge'
import { liveOn, type Live } from './live.svelte'

/** Every game's stages, kept up to date. Call it while a component starts. */
export function liveProgress(): Live<GameProgress[], undefined> {
  return liveOn(
    'progressChanged',
    () => undefined,
    () => api.course.progress(),
  )
}
