import { expect, test } from 'vitest'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { levelProblems } from '../../games/sokoban/rules/position'
import { EditorJobs } from './editor-jobs'

const editorJobs = new EditorJobs(inlineJobs())
const solve = (id) => editorJobs.solve(id.split('|'), 30, () => {})

test('gives the solver’s verdict on a drawing', async () => {
  expect(await solve('#######|#@ $ .#|#######')).toEqual({ outcome: 'solved', lurd: 'rRR', moves: 3, pushes: 2 })
  expect(await solve('#######|#. @$ #|#######')).toEqual({ outcome: 'impossible' })
  await expect(solve('#####|#@$ #|#####')).rejects.toThrow('1 box but 0 goals')
})

test('names a new level after the seed that makes it again', async () => {
  const level = await editorJobs.generate('easy', ' ')
  expect(levelProblems(level.rows)).toEqual([])
  expect(await editorJobs.generate('easy', level.title.replace('Easy ', ''))).toEqual(level)
})

test('gives no level once stopped', async () => {
  const level = editorJobs.generate('hard', 'seed')
  editorJobs.stop('generate')
  expect(await level).toBeUndefined()
})
