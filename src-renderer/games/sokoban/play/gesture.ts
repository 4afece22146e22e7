import type { Gesture } from '@shared/games/sokoban/play'
import { api } from '../../../bridge'
import type { Table } from '../../../play/game-session.svelte'

/** Makes a gesture in its turn, and says whether it could be carried out. */
export async function makeGesture(table: Table, gesture: Gesture): Promise<boolean> {
  let version: number | undefined
  await table.act(async (at) => (version = await api.makeGesture({ ...at, gesture })))
  return version !== undefined
}
