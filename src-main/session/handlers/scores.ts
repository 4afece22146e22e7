import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { watchScore } from '../scores'

export function scoreHandlers({ sessions, store }: Services): Handlers<Requests['scores']> {
  return {
    groups: () => store.scores.groups(),
    list: ({ game, params }) => store.scores.list(game, params),
    watch: async ({ uuid }) => (await watchScore(sessions, store, uuid)).view(),
  }
}
