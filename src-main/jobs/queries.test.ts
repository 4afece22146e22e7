import { expect, test, vi } from 'vitest'
import { inlineJobs } from '../../test/support/inline-jobs'
import { sokoban } from '../games/sokoban/game'
import { runQuery, runUncheckedQuery } from './queries'

function corridor(rows: number) {
  const wall = '#'.repeat(60)
  return sokoban.start([wall, '#@$ .#', ...Array(rows - 2).fill(wall)].join('|'), {})
}

test.each([
  [3, 0],
  [60, 1],
])('on a board of %i rows, %i of a step and a drag go to a worker', async (rows, inWorker) => {
  const jobs = inlineJobs()
  const run = vi.spyOn(jobs, 'run')
  expect(await runQuery(jobs, sokoban, corridor(rows), 'sokoban.playerPath', { kind: 'step', direction: 2 })).toBe('R')
  expect(await runQuery(jobs, sokoban, corridor(rows), 'sokoban.boxPath', { box: 62, to: 64, measure: 'moves' })).toBe(
    'RR',
  )
  expect(run).toHaveBeenCalledTimes(inWorker)
})

test.each([
  ['samegame.region', { cell: 1 }, 'There is no query'],
  ['toString', undefined, 'There is no query'],
  ['sokoban.reach', { cell: 'a' }, 'is not valid'],
])('refuses the query %s with %j', async (name, input, reason) => {
  await expect(runUncheckedQuery(inlineJobs(), sokoban, corridor(3), name, input)).rejects.toThrow(reason)
})
