import { expect, it } from 'vitest'
import { offsetsOf, popScale, stacksOf, travelled } from './motion'

const stacks = (from: number[], to: number[]) =>
  stacksOf(offsetsOf({ kind: '', from, to, changed: [], values: [] }, 15), 3)

it('groups tiles that travel together', () => {
  expect(stacks([9, 3, 0], [12, 9, 6])).toEqual([
    { top: 0, tiles: 2, across: 0, down: 2 },
    { top: 9, tiles: 1, across: 0, down: 1 },
  ])
  expect(stacks([14, 11], [12, 9])).toEqual([{ top: 11, tiles: 2, across: -2, down: 0 }])
  expect(stacks([13], [7])).toEqual([{ top: 13, tiles: 1, across: 0, down: -2 }])
})

it('lands short falls first, and all by the end', () => {
  const [long, short] = stacks([9, 0], [12, 12])
  expect([travelled(short, 4, 0.5), travelled(long, 4, 0.5), travelled(long, 4, 1)]).toEqual([1, 0.25, 1])
})

it('pops every tile from whole to nothing', () => {
  for (const index of [0, 9]) expect([popScale(index, 10, 0), popScale(index, 10, 1)]).toEqual([1, 0])
})
