import { expect, test, vi } from 'vitest'
import type { Analysis, Goal } from '@shared/game'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { memoryStore } from '../../../test/support/memory-store'
import { gameNamed } from '../../games/registry'
import { Sessions } from '../../session/sessions'
import { Analyser } from '../analyser'
import { AnalysisBoard } from './analysis-board'
import { gradeOf } from './grades'

const LEVEL = '########|#      #|#      #|#@ $ . #|#      #|########'

async function open() {
  const sessions = new Sessions(memoryStore())
  const jobs = inlineJobs()
  const session = await sessions.openLevel(gameNamed('sokoban'), LEVEL, {})
  const board = new AnalysisBoard(sessions, jobs, new Analyser(jobs))
  const grade = (version = session.version) => board.grade(session, { version, goal: 'win', longer: false }, () => {})
  return { session, board, grade, searches: vi.spyOn(jobs, 'run') }
}

test('grades every push, counts as help, and keeps the grades through a walk', async () => {
  const { session, grade, searches } = await open()
  const first = await grade()
  const byPush = ({ steps }: typeof first) => Object.fromEntries(steps.map(({ moves, grade }) => [moves.at(-1), grade]))
  expect(byPush(first)).toMatchObject({ R: 'best', D: 'lost' })
  expect([first.judged, first.total, session.origin]).toEqual([4, 4, 'assisted'])
  searches.mockClear()
  session.move(['r'])
  const second = await grade()
  expect(byPush(second)).toEqual(byPush(first))
  expect(second.lines[0].opening).toEqual(['R', 'R'])
  expect(searches).not.toHaveBeenCalled()
})

test('a request about a position that has been left is no help', async () => {
  const { session, grade } = await open()
  session.move(['r'])
  expect(await grade(0)).toBeUndefined()
  expect(session.origin).toBe('played')
})

test('a line is played once, as far as its first push, and the rest is left for Redo', async () => {
  const { session, board, grade } = await open()
  const [{ moves }] = (await grade()).lines
  await board.playLine(session, moves)
  await board.playLine(session, moves)
  expect(session.view().state).toMatchObject({ ply: 2, length: 3 })
})

test('judges the end of a branch that is not the current one', async () => {
  const { session, board } = await open()
  session.move([...'urrD'])
  session.seek(0)
  session.move(['r'])
  const verdicts = [await board.judgeBranch(session, 1, 0), await board.judgeBranch(session, 2, 0)]
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['lost', 'winnable'])
  expect(session.origin).toBe('assisted')
})

const [distance] = gameNamed('gripple').info.goals
const [clear, score] = gameNamed('samegame').info.goals
const [advantage] = gameNamed('atoms').info.goals

test.each<[Goal, Analysis['verdict'], number | undefined, boolean, number, string]>([
  [distance, 'winnable', 7, true, 7, 'best'],
  [distance, 'winnable', 8, true, 7, 'inaccurate'],
  [distance, 'winnable', 18, true, 16, 'mistake'],
  [distance, 'winnable', 102, true, 100, 'good'],
  [distance, 'winnable', 150, false, 100, 'good'],
  [distance, 'unknown', undefined, false, 7, 'unknown'],
  [clear, 'unknown', 900, false, 900, 'unknown'],
  [clear, 'winnable', 100, true, 900, 'good'],
  [clear, 'lost', 900, true, 900, 'lost'],
  [score, 'lost', 900, false, 900, 'best'],
  [score, 'unknown', 600, false, 900, 'mistake'],
  [score, 'unknown', undefined, false, 900, 'unknown'],
  [advantage, 'unknown', 0.15, false, 0.2, 'good'],
  [advantage, 'unknown', -0.9, false, 0.2, 'mistake'],
  [advantage, 'lost', -1, true, -1, 'lost'],
])('grades a step by what is known of it (case %#)', (goal, verdict, value, proven, best, grade) => {
  const step = { verdict, value, proven, line: [] }
  expect(gradeOf(goal, step, { ...step, value: best })).toBe(grade)
})
