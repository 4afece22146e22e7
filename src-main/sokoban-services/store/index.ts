import type { Database } from 'better-sqlite3'
import type { GameStore } from '../../store/game-store'
import { libraryRepositories, type LibraryRepositories } from '../library/sql'
import { skinRepository, type SkinRepository } from '../skins/sql'
import { SOKOBAN_MERGE } from './merge'
import { SOKOBAN_SALVAGE } from './salvage'

export const SOKOBAN_STORE: GameStore = {
  jsonColumns: { skins: 'layout' },
  merge: SOKOBAN_MERGE,
  salvage: SOKOBAN_SALVAGE,
}

export interface SokobanRepositories extends LibraryRepositories {
  skins: SkinRepository
}

export function sokobanRepositories(db: Database): SokobanRepositories {
  return { ...libraryRepositories(db), skins: skinRepository(db) }
}
