import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { runUncheckedQuery } from '../../jobs/queries'
import { lastGridOf, listBranches } from '../branches'
import { changing } from './changing'

export function sessionHandlers({ sessions, jobs }: Services): Handlers<Requests['session']> {
  return {
    close: ({ session }) => sessions.close(session),
    move: changing(sessions, (session, { moves }) => session.moveMany(moves)),
    undo: changing(sessions, (session, { stride, held }) => session.undo(stride, held)),
    redo: changing(sessions, (session, { stride, held }) => session.redo(stride, held)),
    returnToLatest: changing(sessions, (session) => session.returnToLatest()),
    restart: changing(sessions, (session) => session.restart()),
    seek: changing(sessions, (session, { ply }) => session.seek(ply)),
    branches: ({ session }) => listBranches(sessions.get(session).ownTimeline),
    branchGrid: ({ session, tip }) => lastGridOf(sessions.get(session).ownTimeline, tip),
    nameBranch: ({ session, tip, name }) => sessions.get(session).nameBranch(tip, name),
    followBranch: changing(sessions, (session, { tip, ply }) => session.follow(tip, ply)),
    query: ({ session, name, input }) => {
      const { game, state } = sessions.get(session).timeline
      return runUncheckedQuery(jobs, game, state, name, input)
    },
    boardText: ({ session }) => {
      const { game, state } = sessions.get(session).timeline
      return game.text(state)
    },
  }
}
