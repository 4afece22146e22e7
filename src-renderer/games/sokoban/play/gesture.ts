import type { Gesture } from '@shared/games/sokoban/play'
import type { Version } from '@shared/ipc/session'
import { api } from '../../../bridge'
import type { GameSession } from '../../../play/game-session.svelte'

/** Makes a gesture once the actions before it are done, and says whether it could be carried out. */
export async function makeGesture(session: GameSession, gesture: Gesture): Promise<boolean> {
  let version: Version | undefined
  await session.act(async () => (version = await sendGesture(session, gesture)))
  return version !== undefined
}

/** For use within `session.act`. Gives the version to wait for, or nothing if the gesture cannot be carried out. */
export async function sendGesture(session: GameSession, gesture: Gesture): Promise<Version | undefined> {
  const { version } = session.state
  const moves = await (gesture.kind === 'carry'
    ? session.query('sokoban.boxPath', gesture)
    : session.query('sokoban.playerPath', gesture))
  // Rewind may have changed the position while the path was being found.
  if (moves === undefined || session.state.version !== version) return undefined
  return api.session.move({ session: session.id, moves })
}
