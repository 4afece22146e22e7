import { expect, test } from 'vitest'
import type { Analysis } from '@shared/game'
import { endlessSearch } from '../../../test/support/searches'
import { STOREROOM } from '../../../test/support/soluble-levels'
import { betterAnalysis, goalOf } from '../analysis'
import { engine } from './engine'
import { sokoban } from './game'
import { idOfRows, isSolved, positionOfRows } from './rules/position'
import { applyMoves } from './rules/rules'
import { winning } from './strategies'

const HALL = positionOfRows(['#######', '#     #', '#@$ . #', '#     #', '#######'])
const stopped = () => endlessSearch({ shouldStop: () => true })

test.each([
  ['win', 2],
  ['pushes', 2],
  ['moves', 4],
])('for the goal %s, the value counts from the position reached', (goal, value) => {
  const analysis = engine.analyse(applyMoves(HALL, 'ur'), { goal }, endlessSearch())
  expect(analysis).toMatchObject({ verdict: 'winnable', line: [...'ldRR'], value, proven: true })
})

test.each(['win', 'pushes', 'moves'])('for the goal %s, a stuck box is a proven loss', (goal) => {
  expect(engine.analyse(applyMoves(HALL, 'urD'), { goal }, endlessSearch())).toEqual({
    verdict: 'lost',
    line: [],
    proven: true,
  })
})

test('a first solution is published at once, and the last is no longer', () => {
  const start = positionOfRows(STOREROOM)
  const published: Analysis[] = []
  const last = engine.analyse(start, { goal: 'win' }, endlessSearch({ improve: (found) => published.push(found) }))
  for (const { line } of [published[0], last]) expect(isSolved(applyMoves(start, line))).toBe(true)
  expect(last.value).toBeLessThanOrEqual(published[0].value!)
})

test.each(['win', 'pushes'])('with no time, the goal %s gives the known line, unproven', (goal) => {
  const analysis = engine.analyse(HALL, { goal, known: [...'rr'] }, stopped())
  expect(analysis).toMatchObject({ verdict: 'winnable', line: [...'RR'], value: 2, proven: false })
})

test.each(['r', 'll'])('the known line %s does not win, and is not passed on', (known) => {
  expect(engine.analyse(HALL, { goal: 'moves', known: [...known] }, stopped()).verdict).toBe('unknown')
})

test('a second thread reaches the same optimum by shortening', () => {
  const analysis = engine.analyse(
    HALL,
    { goal: 'moves', known: [...'RurrdLulldRR'] },
    endlessSearch({ thread: 1, threads: 2 }),
  )
  expect(analysis).toMatchObject({ value: 2, proven: true })
})

test('a position in reverse play is won by pulls', () => {
  const reversed = sokoban.start(idOfRows(STOREROOM), { reverse: true })
  const { line } = engine.analyse(reversed, { goal: 'win' }, endlessSearch())
  expect(sokoban.outcome(sokoban.apply(reversed, line)).status).toBe('won')
})

test.each(['win', 'pushes'])('with no time, the goal %s names the limit', (goal) => {
  const analysis = engine.analyse(positionOfRows(STOREROOM), { goal }, stopped())
  expect(analysis).toMatchObject({ verdict: 'unknown', limit: 'time' })
})

test('only the first win found is left as it is', () => {
  const known = [...'RurrdLulldRR']
  const lineIn = (mode) => engine.analyse(HALL, { goal: 'win', known, mode }, endlessSearch()).line.join('')
  expect(['first', 'thorough', 'improve'].map(lineIn)).toEqual(['RurrdLulldRR', 'RR', 'RR'])
})

test('of two answers with as few pushes, the one with fewer moves is kept, and either’s proof holds', () => {
  const short = winning({ lurd: 'RR', proven: false }, 'pushes')
  const long = winning({ lurd: 'udRR', proven: true }, 'pushes')
  expect(betterAnalysis(goalOf(sokoban), long, short)).toMatchObject({ line: ['R', 'R'], proven: true })
})
