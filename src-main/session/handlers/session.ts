import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { listBranches } from '../branches'
import { changing } from './changing'

export function sessionHandlers({ sessions }: Services): Handlers<Requests['session']> {
  return {
    close: ({ session }) => sessions.close(session),
    move: changing(sessions, (session, { moves }) => session.move(moves)),
    undo: changing(sessions, (session, { stride, held }) => session.undo(stride, held)),
    redo: changing(sessions, (session, { stride, held }) => session.redo(stride, held)),
    returnToLatest: changing(sessions, (session) => session.returnToLatest()),
    restart: changing(sessions, (session) => session.restart()),
    seek: changing(sessions, (session, { ply }) => session.seek(ply)),
    branches: ({ session }) => listBranches(sessions.get(session).timeline),
    followBranch: changing(sessions, (session, { tip, ply }) => session.follow(tip, ply)),
    query: ({ session, name, args }) => {
      const { game, state } = sessions.get(session).timeline
      if (!game.queries || !Object.hasOwn(game.queries, name)) throw new InputError(`There is no query "${name}".`)
      return game.queries[name](state, args)
    },
    boardText: ({ session }) => {
      const { game, state } = sessions.get(session).timeline
      return game.text(state)
    },
  }
}
