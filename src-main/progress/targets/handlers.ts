import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { gameNamed } from '../../games/registry'
import { changing } from '../../session/handlers/changing'

export function targetHandlers({ targets, sessions, newGames }: Services): Handlers<Requests['targets']> {
  return {
    record: async ({ game, id }) => (await targets.records(game, [id]))[0],
    list: ({ game, params, limit }) => targets.list(game, params, limit),
    grid({ game: name, id }) {
      const game = gameNamed(name)
      return game.grid(game.start(id, {}))
    },
    want: (boards) => void targets.searches.want(boards),
    watch: async (board) => (await targets.watch(board)).view(),
    retry: changing(sessions, (session) => newGames.retry(session)),
    retryScore: ({ uuid }) => newGames.retryScore(uuid),
  }
}
