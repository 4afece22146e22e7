import { expect, test } from 'vitest'
import { BOX, GOAL, ROOM } from '@shared/games/sokoban/squares'
import { animatePicked } from './figures'

const viewpoint = { pointOf: (cell: number) => ({ x: cell, y: 0 }) }
const skin = { frames: { box: [[() => {}], []], player: [[() => {}], []] } }

function picking(cell: number, elapsedMs: number) {
  const pieces = { cells: Uint8Array.of(ROOM, ROOM | BOX, ROOM | BOX | GOAL), figures: [{ x: 0, y: 0 }] }
  const isMoving = animatePicked(pieces, viewpoint, skin, { cell, isBox: cell > 0 }, elapsedMs)
  return { isMoving, figures: pieces.figures }
}

test('a picked piece steps through its frames', () => {
  expect(picking(1, 300)).toEqual({
    isMoving: true,
    figures: [
      { x: 1, y: 0, step: 2 },
      { x: 0, y: 0 },
    ],
  })
  expect(picking(0, -0.1)).toEqual({ isMoving: true, figures: [{ x: 0, y: 0, step: 0 }] })
})

test('the board stops drawing after five seconds, or at once if the piece has no frames', () => {
  const resting = { isMoving: false, figures: [{ x: 0, y: 0 }] }
  expect([picking(1, 5000), picking(2, 0)]).toEqual([resting, resting])
})
