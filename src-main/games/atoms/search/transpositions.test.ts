import { expect, it } from 'vitest'
import { startState } from '../rules'
import { WIN } from './evaluation'
import { rootOf } from './setup'
import { LOWER_BOUND, Transpositions, UPPER_BOUND } from './transpositions'

it('finds no entry that mixes the words of two writes', () => {
  const position = rootOf(startState('4x4p2', {}))
  const written = (score: number, bounds: number) => {
    const words = new Int32Array(4)
    const table = new Transpositions(words)
    table.find(position)
    table.store(table.low, table.high, score, 7, 3, bounds)
    return words
  }
  const writes = [written(WIN, UPPER_BOUND), written(12, LOWER_BOUND)]
  const mixes = Array.from({ length: 16 }, (_, bits) => writes[0].map((_, word) => writes[(bits >> word) & 1][word]))
  expect(mixes.filter((words) => new Transpositions(words).find(position))).toEqual(writes)
})
