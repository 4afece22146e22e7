import { expect, it } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { Random } from '../../lib/random'
import { allRegions } from '../regions'
import { apply, start } from '../rules'
import { Expander } from './expander'
import { SUMMARY, pack } from './packed'

it.each([
  [9, 30, 2],
  [12, 8, 4],
  [8, 16, 9],
])('agrees with the rules through a game of %ix%i in %i colours', (width, height, colours) => {
  const random = new Random('expander')
  const ranking = Array.from({ length: colours }, (_, index) => colours - index)
  const tiles = Array.from({ length: width * height }, () => 1 + random.below(colours))
  const parent = new Expander(width)
  const padded = (board: Int32Array) => Int32Array.from([...board, 0, 0, 0, 0, 0])

  let position = start(`${width}x${height}c${colours}:${tiles}`)
  for (let regions = allRegions(position.grid); regions.length > 0; regions = allRegions(position.grid)) {
    parent.load(padded(pack(position.grid, ranking)), 0)
    const sizes = []
    while (parent.nextRegion()) {
      sizes.push(parent.size)
      const expected = pack(apply(position, [`${parent.column},${height - 1 - parent.row}`]).grid, ranking)
      const written = padded(pack(position.grid, ranking))
      parent.write(written, 0)
      expect(written.subarray(0, expected.length)).toEqual(expected)
      expect(written[expected.length + SUMMARY]).toBe(0)
    }
    expect(sizes.sort()).toEqual(regions.map((region) => region.length).sort())
    position = apply(position, [moveOfCell(random.pick(regions)[0], width)])
  }
})
