import { expect, test } from 'vitest'
import { regionOutlines } from './geometry'

function cornersOf(cells: number[], width: number): string[] {
  return regionOutlines(cells, width).map(({ path }) => path.match(/(?<=Q)\d+ \d+/g)!.join())
}

test('cells that touch share one outline', () => {
  expect(cornersOf([1, 0], 3)).toEqual(['0 0,2 0,2 1,0 1'])
})

test('the end of a row does not touch the start of the next', () => {
  expect(cornersOf([2, 3], 3)).toEqual(['2 0,3 0,3 1,2 1', '0 1,1 1,1 2,0 2'])
})

test('a hole is outlined, but gets no sign', () => {
  const outlines = regionOutlines([0, 1, 2, 3, 5, 6, 7, 8], 3)
  expect(outlines.map(({ corner }) => corner !== undefined)).toEqual([true, false])
})
