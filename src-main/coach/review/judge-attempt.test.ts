import { expect, test, vi } from 'vitest'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { NO_ANALYSIS } from '../../games/analysis'
import { judgeAttempt } from './judge-attempt'
import { judge } from './judgement'

/** The box is one square across and one down from its goal, so two first pushes are equally good. */
const problem = {
  position: { game: 'sokoban', id: '#######|#     #|#     #|# @$  #|#   . #|#     #|#######', setup: {}, moves: '' },
  goal: 'win',
  best: { verdict: 'winnable', line: [...'RurD'], value: 2, proven: true },
}

test.each([
  ['the best push', 'r', false, 'good'],
  ['another that is as good', 'urd', false, 'good'],
  ['a longer win', 'dru', false, 'worse'],
  ['a longer win, where the mistake lost', 'dru', true, 'good'],
  ['pushes that lose', 'rr', true, 'worse'],
])('an attempt: %s', async (_, moves, fatal, result) => {
  expect(await judgeAttempt(inlineJobs(), { ...problem, fatal }, [...moves])).toMatchObject({ result })
})

test('an attempt that the search cannot settle is not called wrong', async () => {
  const jobs = { run: vi.fn().mockResolvedValue(NO_ANALYSIS) }
  expect(await judgeAttempt(jobs, problem, [...'dru'])).toEqual({ result: 'unknown' })
})

test.each([
  [0.25, 'good'],
  [-0.5, 'worse'],
])("among three players, an attempt is judged at the mover's next turn: %s is %s", async (value, result) => {
  const seats = ['A', 'B', 'C'].map((name) => ({ name, strength: 0 }))
  const position = { game: 'atoms', id: '5x5p3', setup: { seats }, moves: [] }
  const estimate = (move, value) => ({ verdict: 'unknown', line: [move], value, proven: false })
  const byPly = [undefined, estimate('4,4', 0.9), estimate('0,4', 0.9), estimate('1,1', value)]
  const jobs = { run: async (task, { moves }) => (task === 'analyse' ? byPly[moves.length] : undefined) }
  const attempt = await judgeAttempt(jobs, { position, goal: 'win', best: estimate('0,0', 0.3) }, ['2,2'])
  expect(attempt.result).toBe(result)
})

const at = (verdict, value, proven = false) => ({ verdict, value, proven })
const [distance, clear, advantage] = ['distance', 'score', 'advantage'].map((measure) => ({ measure }))
const score = { measure: 'score', valueOnly: true }

test.each([
  ['a turn away from the goal', distance, at('winnable', 5, true), at('winnable', 7, true), { cost: 2, exact: true }],
  ['a long line that is a little longer', distance, at('winnable', 200), at('winnable', 202), { cost: 0 }],
  ['points given up', score, at('unknown', 900), at('lost', 650), { cost: 250, fatal: false, exact: false }],
  ['a clearance with fewer points', clear, at('winnable', 900), at('winnable', 650), { cost: 0 }],
  ['a win handed over', advantage, at('winnable', 1, true), at('lost', -1, true), { fatal: true }],
  ['a chance that fell', advantage, at('unknown', 0.25), at('lost', -1, true), { cost: 1.25, fatal: false }],
  ['noise in a chance', advantage, at('unknown', 0.25), at('unknown', 0.2), { cost: 0 }],
])('judging %s', (_, goal, best, played, judgement) => {
  expect(judge(goal, best, played)).toMatchObject(judgement)
})

test.each([distance, clear])('a step from a win to the unknown is not judged', (goal) => {
  expect(judge(goal, at('winnable', 9), at('unknown', 3))).toBeUndefined()
})
