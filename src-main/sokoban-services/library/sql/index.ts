import type { Database } from 'better-sqlite3'
import { builtInRepository, type BuiltInRepository } from './built-in'
import { contentRepository, type ContentRepository } from './contents'
import { exportRepository, type ExportRepository } from './exports'
import { importRepository, type ImportRepository } from './imports'
import { levelCardRepository, type LevelCardRepository } from './level-cards'
import { levelRepository, type LevelRepository } from './levels'
import { ownLevelRepository, type OwnLevelRepository } from './own-levels'
import { packProgressRepository, type PackProgressRepository } from './pack-progress'
import { packRepository, type PackRepository } from './packs'
import { snapshotRepository, type SnapshotRepository } from './snapshots'
import { solutionSearchRepository, type SolutionSearchRepository } from './solution-search'
import { solutionRepository, type SolutionRepository } from './solutions'
import { sourceRepository, type SourceRepository } from './sources'

export interface LibraryRepositories {
  packs: PackRepository
  packProgress: PackProgressRepository
  levels: LevelRepository
  ownLevels: OwnLevelRepository
  solutions: SolutionRepository
  snapshots: SnapshotRepository
  imports: ImportRepository
  exports: ExportRepository
  builtIn: BuiltInRepository
  sources: SourceRepository
  contents: ContentRepository
  levelCards: LevelCardRepository
  solutionSearch: SolutionSearchRepository
}

export function libraryRepositories(db: Database): LibraryRepositories {
  return {
    packs: packRepository(db),
    packProgress: packProgressRepository(db),
    levels: levelRepository(db),
    ownLevels: ownLevelRepository(db),
    solutions: solutionRepository(db),
    snapshots: snapshotRepository(db),
    imports: importRepository(db),
    exports: exportRepository(db),
    builtIn: builtInRepository(db),
    sources: sourceRepository(db),
    contents: contentRepository(db),
    levelCards: levelCardRepository(db),
    solutionSearch: solutionSearchRepository(db),
  }
}
