import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../app/services'
import { changing } from '../session/handlers/changing'

export function coachHandlers({ sessions, coach, emit }: Services): Handlers<Requests['coach']> {
  coach.on('progress', (session, { value }, positions) =>
    emit('coachProgress', { session: session.id, positions, value }),
  )

  return {
    hint: ({ session, goal, ...wanted }) => coach.hint(sessions.get(session), goal, wanted),
    solve: ({ session, goal }) => coach.solve(sessions.get(session), goal),
    explainLoss: ({ session, ply }) => coach.explainLoss(sessions.get(session), ply),
    explainLastMove: ({ session, goal }) => coach.explainLastMove(sessions.get(session), goal),
    winnability: ({ session }) => coach.winnability(sessions.get(session)),
    rewind: ({ session }) => coach.rewind(sessions.get(session)),
    stop: ({ purpose }) => coach.stop(purpose),
    dismiss: () => coach.dismiss(),
    takeSuggestion: changing(sessions, (session, { moves }) => {
      session.markHelped()
      session.move(moves, 'hint')
    }),
    moveComputer: changing(sessions, (session) => coach.moveComputer(session)),
    par: ({ session }) => coach.par(sessions.get(session)),
  }
}
