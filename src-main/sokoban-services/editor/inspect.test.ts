import { expect, test } from 'vitest'
import { t } from '@shared/messages'
import { inspectDrawing } from './inspect'

function inspect(id) {
  const rows = id.split('|')
  const width = Math.max(...rows.map((row) => row.length))
  const { faults, problems, ...rest } = inspectDrawing(rows)
  return {
    ...rest,
    problems: problems.map((problem) => t(problem)),
    faults: faults.map((cell) => `${cell % width},${Math.floor(cell / width)}`),
  }
}

test.each([
  ['a good level', '#####|#@$.#|#####', { problems: [], strays: 0, deadlock: undefined, faults: [] }],
  ['an empty grid', '   |   |   ', { problems: ['The level has no player.'], faults: [] }],
  ['a gap on the edge', '### #|#@$.#|#####', { problems: ['The outer wall has a gap.'], faults: ['3,0'] }],
  ['a gap inside a margin', '       | ##### | #@$.# | ## ## |       |       ', { faults: ['3,3'] }],
  ['a wide gap', '      |##  ##|#@$. #|######', { faults: ['2,1'] }],
  ['two players', '######|#@$.@#|######', { problems: ['The level has 2 players.'], faults: ['1,1', '4,1'] }],
  ['a missing goal', '#####|#@$ #|#####', { problems: ['The room has 1 box but 0 goals.'], faults: [] }],
  ['a box in a corner', '#####|#@.$#|#####', { problems: [], deadlock: 'dead', faults: ['3,1'] }],
  ['decoration', '#####|#@$.# *.|#####', { problems: [], strays: 2 }],
])('%s', (_, id, expected) => {
  expect(inspect(id)).toMatchObject(expected)
})
