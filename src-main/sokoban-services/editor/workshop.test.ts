import { expect, test } from 'vitest'
import { levelProblems } from '../../games/sokoban/rules/position'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { Workshop } from './workshop'

const workshop = new Workshop(inlineJobs())
const solve = (id) => workshop.solve(id.split('|'), 30, () => {})

test('gives the solver’s verdict on a drawing', async () => {
  expect(await solve('#######|#@ $ .#|#######')).toEqual({ outcome: 'solved', lurd: 'rRR', moves: 3, pushes: 2 })
  expect(await solve('#######|#. @$ #|#######')).toEqual({ outcome: 'impossible' })
  await expect(solve('#####|#@$ #|#####')).rejects.toThrow('1 box but 0 goals')
})

test('names a new level after the seed that makes it again', async () => {
  const level = await workshop.generate('easy', ' ')
  expect(levelProblems(level.rows)).toEqual([])
  expect(await workshop.generate('easy', level.title.replace('Easy ', ''))).toEqual(level)
})

test('gives no level once stopped', async () => {
  const level = workshop.generate('hard', 'seed')
  workshop.stop('generate')
  expect(await level).toBeUndefined()
})
