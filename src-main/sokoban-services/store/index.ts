import type { Database } from 'better-sqlite3'
import type { GameStore } from '../../store/game-store'
import { catalogueRepository, type CatalogueRepository } from '../catalogue/sql'
import { libraryRepositories, type LibraryRepositories } from '../library/sql'
import { markRepository, type MarkRepository } from '../marks/sql'
import { medalRepository, type MedalRepository } from '../pars/medals-sql'
import { parRepository, type ParRepository } from '../pars/sql'
import { ratingRepository, type RatingRepository } from '../ratings/sql'
import { skinRepository, type SkinRepository } from '../skins/sql'
import { SOKOBAN_MERGE } from './merge'
import { SOKOBAN_SALVAGE } from './salvage'

export const SOKOBAN_STORE: GameStore = {
  jsonColumns: { skins: 'layout' },
  merge: SOKOBAN_MERGE,
  salvage: SOKOBAN_SALVAGE,
}

export interface SokobanRepositories extends LibraryRepositories {
  catalogue: CatalogueRepository
  marks: MarkRepository
  ratings: RatingRepository
  pars: ParRepository
  medals: MedalRepository
  skins: SkinRepository
}

export function sokobanRepositories(db: Database): SokobanRepositories {
  return {
    ...libraryRepositories(db),
    catalogue: catalogueRepository(db),
    marks: markRepository(db),
    ratings: ratingRepository(db),
    pars: parRepository(db),
    medals: medalRepository(db),
    skins: skinRepository(db),
  }
}
