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

test('takes known moves as the solution only if they solve the level', async () => {
  const solveKnowing = (known) => editorJobs.solve(['#######', '#@ $ .#', '#######'], 30, () => {}, known)
  expect(await solveKnowing('rlrRR')).toMatchObject({ lurd: 'rlrRR' })
  for (const known of ['rR', 'U']) expect(await solveKnowing(known)).toMatchObject({ lurd: 'rRR' })
})

test('finds the fewest pushes, and what none of the solutions uses', async () => {
  const rows = ['#######', '#    *#', '#@$.  #', '#######']
  const cell = (x, y) => y * 7 + x
  const roundabout = 'RRurrdL'
  expect(await editorJobs.study(rows, 0, ['R'])).toEqual({
    solutions: ['R'],
    proven: false,
    unusedFloor: [cell(1, 1), cell(2, 1), cell(3, 1), cell(4, 1), cell(4, 2), cell(5, 2)],
    unmovedBoxes: [cell(5, 1)],
  })
  expect(await editorJobs.study(['#######', '#     #', '#@$.  #', '#######'], 30, [roundabout])).toEqual({
    solutions: ['R', roundabout],
    proven: true,
    unusedFloor: [cell(1, 1), cell(2, 1)],
    unmovedBoxes: [],
  })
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
