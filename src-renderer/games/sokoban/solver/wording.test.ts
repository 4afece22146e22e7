import { expect, test } from 'vitest'
import { headingOf, statusOf } from './wording'

function statusAfter(outcomes: string[]): string {
  const run = { target: { pack: 'any' }, task: 'solve', state: 'done', saved: 0 }
  return statusOf(
    run,
    outcomes.map((outcome, index) => ({ outcome, number: index + 1, title: '' })),
  )
}

test('the result of a pack names its levels by outcome', () => {
  expect(statusAfter(['broken', 'solved', 'solved', 'solved', 'known', 'solved', 'known'])).toBe(
    'Solved: 4 levels (2–4, 6). Already solved: 2 levels (5, 7). Broken: level 1.',
  )
})

test('a long list of levels is cut short, but counted whole', () => {
  expect(statusAfter(Array(50).fill(['solved', 'unsolved']).flat())).toContain('Solved: 50 levels (1, 3, 5, 7, …).')
})

test('a run under way shows what it has gained', () => {
  const [before, best] = [9, 6].map((boxLines) => ({ moves: 40, pushes: 12, boxLines }))
  const run = { target: { level: {} }, state: 'running', metric: 'boxLines', saved: 0, current: { before, best } }
  expect(statusOf(run, [])).toBe('3 box lines saved so far · 40 moves, 12 pushes, 6 box lines')
})

test('a level whose title is a number is named as it is in play', () => {
  expect(headingOf({ target: { level: { title: '7' } }, title: '7', state: 'done' })).toBe('Level 7')
})
