import { expect, test } from 'vitest'
import { Noticeboard } from './shared-best'

test('each reader gets the latest text once, and none that was too long', () => {
  const board = Noticeboard.withRoomFor(4)
  const [one, other] = [new Noticeboard(board.memory), new Noticeboard(board.memory)]
  expect(one.read()).toBeUndefined()
  for (const text of ['luRd', 'Rd', 'luRdl']) board.post(text)
  expect([one.read(), one.read(), other.read()]).toEqual(['Rd', undefined, 'Rd'])
})
