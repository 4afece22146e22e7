import { expect, test } from 'vitest'
import { Heap } from './heap'
import { Random } from './random'

test('a heap gives its items back by rising priority, each with its detail', () => {
  const items = Array.from({ length: 1000 }, (_, item) => item)
  const heap = new Heap()
  for (const item of new Random('heap').shuffle([...items])) heap.push(item / 2, item, item + 2 ** 40)
  expect(items.map(() => [heap.pop(), heap.detail - 2 ** 40])).toEqual(items.map((item) => [item, item]))
})
