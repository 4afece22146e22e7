import type { InSession, Version } from '@shared/ipc/session'
import type { GameSession } from '../game-session'
import type { Sessions } from '../sessions'

/** A handler that changes a session, and answers with the version to wait for. */
export function changing<Input extends InSession>(
  sessions: Sessions,
  change: (session: GameSession, input: Input) => void | Promise<void>,
): (input: Input) => Promise<Version> {
  return async (input) => {
    const session = sessions.get(input.session)
    await change(session, input)
    return session.version
  }
}
