import { expect, test, vi } from 'vitest'
import { gameNamed } from '../games/registry'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { Tables } from '../session/sessions'
import { Coach } from './coach'
import { lastWinnable } from './rewind'
import { damageOf } from './review'

const LEVEL = '########|#      #|#      #|#@ $ . #|#      #|########'

async function sit(moves = '') {
  const tables = new Tables(memoryStore())
  const jobs = inlineJobs()
  const table = await tables.openLevel(gameNamed('sokoban'), LEVEL, {})
  for (const move of moves) table.move([move])
  return { table, coach: new Coach(tables, jobs), searches: vi.spyOn(jobs, 'run') }
}

test('a hint is the walk to the next push, marks the game, and later hints keep to its plan', async () => {
  const { table, coach, searches } = await sit()
  const first = await coach.hint(table, 'win')
  expect([first.verdict, first.value, first.suggestion.moves.join('').toLowerCase()]).toEqual(['winnable', 2, 'rr'])
  expect(table.origin).toBe('assisted')
  searches.mockClear()
  table.move(first.suggestion.moves, 'hint')
  table.move(['u'])
  expect((await coach.hint(table, 'win')).suggestion.moves.join('').toLowerCase()).toBe('dr')
  expect(searches).not.toHaveBeenCalled()
})

test("Solve lays a line for Redo, and the win is the solver's", async () => {
  const { table, coach } = await sit('u')
  await coach.solve(table, 'win')
  while (table.view().state.canRedo) table.redo('step')
  expect([table.play.isOver, table.origin]).toEqual([true, 'solver'])
})

test('the light, Rewind and Review agree on the push that lost', async () => {
  const { table, coach } = await sit('rrurdlldr')
  expect((await coach.light(table)).verdict).toBe('lost')
  const { points } = await coach.review(table, 'win')
  expect(points.map(({ verdict, fatal }) => [verdict, fatal])).toEqual(
    [
      ['winnable', false],
      ['winnable', true],
      ['lost', false],
      ['lost', false],
    ].slice(0, points.length),
  )
  expect(await coach.rewind(table)).toMatchObject({ found: 'earlier', certain: true })
  expect(table.play.moves.join('')).toBe('rrur')
})

test('Rewind does not call a position the last winnable one when the next is unknown', async () => {
  const { table } = await sit('rrurdlldr')
  expect(await lastWinnable(table.play, async (ply) => (ply < 5 ? 'winnable' : 'unknown'))).toEqual({
    ply: 4,
    certain: false,
  })
  expect(await lastWinnable(table.play, async () => 'lost')).toBeUndefined()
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
  expect(damageOf({ measure }, before, later, seats)).toEqual(damage)
})
