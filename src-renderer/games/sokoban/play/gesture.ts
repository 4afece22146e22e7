import type { Gesture } from '@shared/games/sokoban/play'
import { api } from '../../../bridge'
import type { GameSession } from '../../../play/game-session.svelte'

/** Makes a gesture in its turn, and says whether it could be carried out. */
export async function makeGesture(session: GameSession, gesture: Gesture): Promise<boolean> {
  let version: number | undefined
  await session.act(async (at) => (version = await api.levelPlay.makeGesture({ ...at, gesture })))
  return version !== undefined
}
