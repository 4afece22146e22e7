import { expect, test } from 'vitest'
import { t } from '../../messages'
import { bestFor, countsWith, MEASURES, measuresOf, measureToShow } from './measures'

test.each([
  ['', '0/0/0/0/0/0'],
  ['rrd', '3/0/0/0/0/2'],
  ['rRR', '3/2/1/1/1/1'],
  // The same box, the same way, after a walk.
  ['RlrR', '4/2/2/1/2/3'],
  // The same box round a corner.
  ['RurD', '4/2/2/1/2/4'],
  // Another box, with no walk between.
  ['RD', '2/2/2/2/1/2'],
  // Back to the first box.
  ['RDuR', '4/3/3/3/2/4'],
])('%j measures %s', (lurd, expected) => {
  const measures = measuresOf(lurd)
  expect(MEASURES.map((measure) => measures[measure]).join('/')).toBe(expected)
})

test('ties are broken by moves, pushes and the other measures in turn, and then the first wins', () => {
  const plain = { moves: 20, pushes: 8, boxLines: 5, boxChanges: 3, pushingSessions: 4, playerLines: 9 }
  const straighter = { ...plain, playerLines: 8 }
  const fewerChanges = { ...plain, boxChanges: 2, playerLines: 12 }
  const fewerLines = { ...plain, moves: 22, boxLines: 4 }
  expect(bestFor([plain, { ...plain }], 'moves')).toBe(plain)
  expect(bestFor([plain, straighter], 'pushes')).toBe(straighter)
  expect(bestFor([fewerLines, straighter, fewerChanges], 'moves')).toBe(fewerChanges)
  expect(bestFor([plain, fewerLines], 'boxLines')).toBe(fewerLines)
  expect(t(countsWith(straighter, measureToShow(straighter, plain, 'moves')))).toBe(
    '20 moves, 8 pushes, 8 player lines',
  )
})
