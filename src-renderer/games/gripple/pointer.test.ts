import { expect, it } from 'vitest'
import { moveOfTurn } from '@shared/games/gripple/board'
import { Pointer } from './pointer.svelte'

function recordingPointer() {
  const moves = []
  return { moves, pointer: new Pointer(async (turn) => moves.push(moveOfTurn(turn))) }
}

const CENTRE_HUB = { x: 0, y: 0 }

it('makes one turn of a touchpad swipe, however long it coasts', () => {
  const { moves, pointer } = recordingPointer()
  const swipe = [3, 9, 20, 45, 60, 52, 41, 30, 12, 12, 4, 4]
  swipe.forEach((pixels, frame) => pointer.scroll(CENTRE_HUB, pixels, 16 * frame))
  swipe.forEach((pixels, frame) => pointer.scroll(CENTRE_HUB, -pixels, 1000 + 16 * frame))
  expect(moves).toEqual(['5+', '5-'])
})

it('makes a turn of every notch of a mouse wheel, but not off the board', () => {
  const { moves, pointer } = recordingPointer()
  for (const time of [0, 40, 80]) pointer.scroll({ x: 1, y: -1 }, 120, time)
  pointer.scroll({ x: 3, y: 0 }, 120, 1000)
  expect(moves).toEqual(['2+', '2+', '2+'])
})

it('takes a shaky click as a click, and a drag by its direction, not by where it began', async () => {
  const { moves, pointer } = recordingPointer()
  for (const end of [
    { x: -0.28, y: -0.33 },
    { x: 0.3, y: -0.3 },
  ]) {
    pointer.press({ x: -0.3, y: -0.3 })
    pointer.move(end)
    await pointer.release()
  }
  expect(moves).toEqual(['5-', '5+'])
})
