import { expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { gameNamed } from '../games/registry'
import { Sessions } from '../session/sessions'
import { Coach } from './coach'
import { costOfMove } from './review'
import { lastWinnable } from './rewind'

const LEVEL = '########|#      #|#      #|#@ $ . #|#      #|########'

async function sit(moves = '') {
  const sessions = new Sessions(memoryStore())
  const jobs = inlineJobs()
  const session = await sessions.openLevel(gameNamed('sokoban'), LEVEL, {})
  for (const move of moves) session.move([move])
  return { session, coach: new Coach(sessions, jobs), searches: vi.spyOn(jobs, 'run') }
}

test('a hint is the walk to the next push, marks the game, and later hints keep to its plan', async () => {
  const { session, coach, searches } = await sit()
  const first = await coach.hint(session, 'win')
  expect([first.verdict, first.value, first.suggestion.moves.join('').toLowerCase()]).toEqual(['winnable', 2, 'rr'])
  expect(session.origin).toBe('assisted')
  searches.mockClear()
  session.move(first.suggestion.moves, 'hint')
  session.move(['u'])
  expect((await coach.hint(session, 'win')).suggestion.moves.join('').toLowerCase()).toBe('dr')
  expect(searches).not.toHaveBeenCalled()
})

test("Solve sets the redo line, and the win is the solver's", async () => {
  const { session, coach } = await sit('u')
  await coach.solve(session, 'win')
  while (session.view().state.canRedo) session.redo('step')
  expect([session.timeline.isOver, session.origin]).toEqual([true, 'solver'])
})

test('winnability, Rewind and Review agree on the push that lost', async () => {
  const { session, coach } = await sit('rrurdlldr')
  expect((await coach.winnability(session)).verdict).toBe('lost')
  const { points } = await coach.review(session, 'win')
  expect(points.map(({ verdict, fatal }) => [verdict, fatal])).toEqual(
    [
      ['winnable', false],
      ['winnable', true],
      ['lost', false],
      ['lost', false],
    ].slice(0, points.length),
  )
  expect(await coach.rewind(session)).toMatchObject({ found: 'earlier', certain: true })
  expect(session.timeline.moves.join('')).toBe('rrur')
})

test('Rewind does not call a position the last winnable one when the next is unknown', async () => {
  const { session } = await sit('rrurdlldr')
  expect(await lastWinnable(session.timeline, async (ply) => (ply < 5 ? 'winnable' : 'unknown'))).toEqual({
    ply: 4,
    certain: false,
  })
  expect(await lastWinnable(session.timeline, async () => 'lost')).toBeUndefined()
})

const at = (effort, value, seat, verdict = 'unknown') => ({
  ply: effort,
  effort,
  seat,
  analysis: { verdict, value, line: [], proven: false },
})

test.each([
  ['a turn away from the goal', 'distance', at(0, 5), [at(1, 6)], 1, { cost: 2, fatal: false }],
  ['a turn toward it', 'distance', at(0, 5), [at(1, 4)], 1, { cost: 0, fatal: false }],
  ['points given up', 'score', at(0, 900), [at(1, 650)], 1, { cost: 250, fatal: false }],
  ['a win handed over', 'advantage', at(0, 0.25, 0), [at(1, 1, 1, 'winnable')], 2, { cost: 1.25, fatal: true }],
  [
    'a slip among three',
    'advantage',
    at(0, 0.5, 0),
    [at(1, 0.9, 1), at(2, 0, 2), at(3, 0.25, 0)],
    3,
    { cost: 0.25, fatal: false },
  ],
])('Review prices %s', (_, measure, before, later, seats, damage) => {
  expect(costOfMove({ measure }, before, later, seats)).toEqual(damage)
})
