import { expect, test } from 'vitest'
import { SharedBest } from './shared-best'

test('each reader gets the latest text once, and none that was too long', () => {
  const board = SharedBest.withRoomFor(4)
  const [one, other] = [new SharedBest(board.memory), new SharedBest(board.memory)]
  expect(one.read()).toBeUndefined()
  for (const text of ['luRd', 'Rd', 'luRdl']) board.post(text)
  expect([one.read(), one.read(), other.read()]).toEqual(['Rd', undefined, 'Rd'])
})
