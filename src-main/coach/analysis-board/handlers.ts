import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { Services } from '../../app/services'
import { changing } from '../../session/handlers/changing'
import { AnalysisBoard } from './analysis-board'

export function analysisHandlers({ sessions, jobs, coach, emit }: Services): Handlers<Requests['analysis']> {
  const board = new AnalysisBoard(sessions, jobs, coach.analyser)
  return {
    grade: ({ session, ...request }) =>
      board.grade(sessions.get(session), request, (grading) => emit('gradingProgress', { session, grading })),
    previewLine: ({ session, moves }) => board.previewLine(sessions.get(session), moves),
    playLine: changing(sessions, (session, { moves }) => board.playLine(session, moves)),
    judgeBranch: ({ session, tip, round }) => board.judgeBranch(sessions.get(session), tip, round),
    stop: ({ purpose }) => board.stop(purpose),
  }
}
