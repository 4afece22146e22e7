import type { Gesture } from '@shared/games/sokoban/play'
import { LURD } from '@shared/games/sokoban/squares'
import type { Version } from '@shared/ipc/session'
import { api } from '../../../bridge'
import type { GameSession } from '../../../play/game-session.svelte'
import { stepBackUndoes } from '../preferences'

/** Makes a gesture once the actions before it are done, and says whether it could be carried out. */
export async function makeGesture(session: GameSession, gesture: Gesture): Promise<boolean> {
  let version: Version | undefined
  await session.act(async () => (version = await sendGesture(session, gesture)))
  return version !== undefined
}

/** For use within `session.act`. Gives the version to wait for, or nothing if the gesture cannot be carried out. */
export async function sendGesture(session: GameSession, gesture: Gesture): Promise<Version | undefined> {
  const { version, lastMove } = session.state
  // A push is in upper case, so only a walk is ever taken back.
  if (stepBackUndoes.value && gesture.kind === 'step' && lastMove === LURD[gesture.direction ^ 2]) {
    return api.session.undo({ session: session.id, stride: 'move', held: false })
  }
  const moves = await (gesture.kind === 'carry'
    ? session.query('sokoban.boxPath', gesture)
    : session.query('sokoban.playerPath', gesture))
  // Rewind may have changed the position while the path was being found.
  if (moves === undefined || session.state.version !== version) return undefined
  return api.session.move({ session: session.id, moves })
}
