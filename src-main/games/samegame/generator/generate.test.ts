import { describe, expect, it } from 'vitest'
import { endlessSearch } from '../../../../test/support/searches'
import { Random } from '../../lib/random'
import { countColours } from '../regions'
import { apply, outcome, start } from '../rules'
import { generate } from './generate'
import { looksRandom } from './looks-random'

const context = endlessSearch()
const newBoard = (params: string, seed: string) => generate(params, new Random(seed), context)

function expectSoluble(params: string, seed: string) {
  const { id, solution } = newBoard(params, seed)
  const position = start(id)
  expect(id.split(':')[0]).toBe(params)
  expect(outcome(apply(position, solution ?? [])).status, id).toBe('won')
  expect(looksRandom(position.grid, position.params.colours), id).toBe(true)
}

describe('guaranteed boards', () => {
  it.each(['20x15c3s2', '30x20c2s1', '12x12c9s2b', '100x1c2s2', '1x100c9s2', '2x75c3s2', '100x100c4s2'])(
    'of %s come with a solution',
    (params) => expectSoluble(params, 'a'),
  )

  it('are found for every small type with room for two of each colour', () => {
    for (let width = 1; width <= 7; width++) {
      for (let height = 1; height <= 7; height++) {
        for (let colours = 2; colours <= Math.min(9, (width * height) / 2); colours++) {
          expectSoluble(`${width}x${height}c${colours}s2`, 'b')
        }
      }
    }
  })

  it('depend on the seed alone', () => {
    expect(newBoard('10x10c4s2', 'a')).toEqual(newBoard('10x10c4s2', 'a'))
    expect(newBoard('10x10c4s2', 'a').id).not.toBe(newBoard('10x10c4s2', 'b').id)
  })

  it('are given up when cancelled', () => {
    expect(() => generate('20x15', new Random('a'), { ...context, shouldStop: () => true })).toThrow('No soluble board')
  })
})

it('generates two of each colour without the guarantee', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { id, solution } = newBoard('5x4c9s2r', String(seed))
    expect(solution).toBeUndefined()
    expect(Math.min(...countColours(start(id).grid).slice(1))).toBe(2)
  }
})

it.each([
  ['stripes', (x: number) => x % 3],
  ['a rare colour', (x: number, y: number) => (y === 0 && x < 2 ? 2 : (x + y) % 2)],
  ['ready-made pairs', (x: number, y: number) => ((x >> 1) + y) % 3],
])('sees that a board of %s is not random', (_, colourAt) => {
  const cells = Uint8Array.from({ length: 256 }, (_, cell) => 1 + colourAt(cell % 16, cell >> 4))
  expect(looksRandom({ width: 16, height: 16, cells }, 3)).toBe(false)
})
