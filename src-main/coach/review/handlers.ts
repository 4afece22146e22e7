import { reasonOf } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { changing } from '../../session/handlers/changing'

export function reviewHandlers({ sessions, reviewer, emit }: Services): Handlers<Requests['review']> {
  reviewer.on('change', (session, goal, review) => emit('reviewChanged', { session: session.id, goal, review }))
  reviewer.on('failure', (error) => emit('problem', reasonOf(error)))

  return {
    open: async ({ session, goal }) => void (await reviewer.open(sessions.get(session), goal)),
    thinkLonger: async ({ session }) => void (await reviewer.thinkLonger(sessions.get(session))),
    stop: ({ session }) => reviewer.stop(sessions.get(session)),
    close: ({ session }) => reviewer.close(sessions.get(session)),
    visit: changing(sessions, (session, { ply }) => {
      session.endRetry()
      session.seek(ply)
    }),
    async retry({ session: id, ply }) {
      const session = sessions.get(id)
      const { played } = await reviewer.beginRetry(session, ply)
      return { played, version: session.version }
    },
    judgeRetry: ({ session }) => reviewer.judgeRetry(sessions.get(session)),
    explainMistake: ({ session }) => reviewer.retryIn(sessions.get(session)).explanation,
    betterStep: ({ session }) => reviewer.retryIn(sessions.get(session)).betterStep,
    endRetry: changing(sessions, (session) => session.endRetry()),
    keepRetry: changing(sessions, (session) => session.keepRetry()),
  }
}
