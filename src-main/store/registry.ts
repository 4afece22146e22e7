import type { Database } from 'better-sqlite3'
import { SOKOBAN_STORE, sokobanRepositories, type SokobanRepositories } from '../sokoban-services/store'
import type { GameStore } from './game-store'

/** The games that keep more than plays, scores and plain settings. */
export const GAME_STORES: GameStore[] = [SOKOBAN_STORE]

export type GameRepositories = SokobanRepositories

export function gameRepositories(db: Database): GameRepositories {
  return sokobanRepositories(db)
}
