import type { BrowserWindow } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { HandlersBySubject } from '@shared/ipc/request'
import { analysisHandlers } from '../coach/analysis-board/handlers'
import { coachHandlers } from '../coach/handlers'
import { reviewHandlers } from '../coach/review/handlers'
import { boardSetHandlers } from '../progress/board-sets/handlers'
import { courseHandlers, dailyHandlers, lessonHandlers, practiceHandlers, puzzleHandlers } from '../progress/handlers'
import { targetHandlers } from '../progress/targets/handlers'
import { gameHandlers } from '../session/handlers/games'
import { scoreHandlers } from '../session/handlers/scores'
import { sessionHandlers } from '../session/handlers/session'
import { sokobanHandlers } from '../sokoban-services/handlers'
import { SOKOBAN_SELF_TEST } from '../sokoban-services/self-test'
import { createSokobanServices } from '../sokoban-services/services'
import { appHandlers } from './handlers/app'
import { backupHandlers } from './handlers/backups'
import { openedFiles } from './inbox'
import type { Services } from './services'

export const GAME_SELF_TESTS = [SOKOBAN_SELF_TEST]

export function createHandlers(services: Services, window: BrowserWindow): HandlersBySubject<Requests> {
  return {
    analysis: analysisHandlers(services),
    app: appHandlers(services, window),
    backups: backupHandlers(services, window),
    session: sessionHandlers(services),
    games: gameHandlers(services, window),
    scores: scoreHandlers(services),
    targets: targetHandlers(services),
    boardSets: boardSetHandlers(services, window, (paths) => openedFiles.add(...paths)),
    coach: coachHandlers(services),
    review: reviewHandlers(services),
    practice: practiceHandlers(services),
    daily: dailyHandlers(services),
    lessons: lessonHandlers(services),
    puzzles: puzzleHandlers(services),
    course: courseHandlers(services),
    ...sokobanHandlers(createSokobanServices(services), window),
  }
}
