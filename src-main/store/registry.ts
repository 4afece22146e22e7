import type { Database } from 'better-sqlite3'
import { archiveRepository, type ArchiveRepository } from './archive'
import { helpedBoardRepository, type HelpedBoardRepository } from './repositories/helped-boards'
import { libraryRepositories, type LibraryRepositories } from '../sokoban-services/library/sql'
import { playRepository, type PlayRepository } from './repositories/plays'
import { scoreRepository, type ScoreRepository } from './repositories/scores'
import { settingRepository, type SettingRepository } from './repositories/settings'
import { skinRepository, type SkinRepository } from '../sokoban-services/skins/sql'

/** A repository's methods take and give plain data, since they are called across threads. Each write is one immediate transaction. */
export interface Repositories extends LibraryRepositories {
  archive: ArchiveRepository
  helpedBoards: HelpedBoardRepository
  plays: PlayRepository
  scores: ScoreRepository
  settings: SettingRepository
  skins: SkinRepository
}

export function createRepositories(db: Database): Repositories {
  return {
    archive: archiveRepository(db),
    helpedBoards: helpedBoardRepository(db),
    plays: playRepository(db),
    scores: scoreRepository(db),
    settings: settingRepository(db),
    skins: skinRepository(db),
    ...libraryRepositories(db),
  }
}
