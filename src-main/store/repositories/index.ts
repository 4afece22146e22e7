import type { Database } from 'better-sqlite3'
import { archiveRepository, type ArchiveRepository } from '../archive'
import { gameRepositories, type GameRepositories } from '../registry'
import { boardSetRepository, type BoardSetRepository } from './board-sets'
import { dailyBoardRepository, type DailyBoardRepository } from './daily-boards'
import { exerciseRepository, type ExerciseRepository } from './exercises'
import { helpedBoardRepository, type HelpedBoardRepository } from './helped-boards'
import { playRepository, type PlayRepository } from './plays'
import { puzzleResultRepository, type PuzzleResultRepository } from './puzzle-results'
import { scoreRepository, type ScoreRepository } from './scores'
import { settingRepository, type SettingRepository } from './settings'
import { targetRepository, type TargetRepository } from './targets'

/** Methods take and give plain data, since they are called across threads. Each write is one immediate transaction. */
export interface Repositories extends GameRepositories {
  archive: ArchiveRepository
  boardSets: BoardSetRepository
  dailyBoards: DailyBoardRepository
  exercises: ExerciseRepository
  helpedBoards: HelpedBoardRepository
  plays: PlayRepository
  puzzleResults: PuzzleResultRepository
  scores: ScoreRepository
  settings: SettingRepository
  targets: TargetRepository
}

export function createRepositories(db: Database): Repositories {
  return {
    archive: archiveRepository(db),
    boardSets: boardSetRepository(db),
    dailyBoards: dailyBoardRepository(db),
    exercises: exerciseRepository(db),
    helpedBoards: helpedBoardRepository(db),
    plays: playRepository(db),
    puzzleResults: puzzleResultRepository(db),
    scores: scoreRepository(db),
    settings: settingRepository(db),
    targets: targetRepository(db),
    ...gameRepositories(db),
  }
}
