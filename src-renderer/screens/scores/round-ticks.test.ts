import { expect, test } from 'vitest'
import { roundTicks } from './round-ticks'

test.each([
  [0, 0, [0, 1]],
  [7, 7, [7, 8]],
  [3, 14, [0, 5, 10, 15]],
  [120, 1730, [0, 500, 1000, 1500, 2000]],
  [-30, 45, [-40, -20, 0, 20, 40, 60]],
])('an axis from %i to %i', (low, high, ticks) => {
  expect(roundTicks(low, high)).toEqual(ticks)
})
