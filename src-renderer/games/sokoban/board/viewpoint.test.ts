import { describe, expect, it } from 'vitest'
import { offsets } from '@shared/games/sokoban/squares'
import { Viewpoint } from './viewpoint'

const LEVEL = { width: 3, height: 4 }
const CELLS = Uint8Array.from({ length: 12 }, (_, cell) => cell)

describe('a viewpoint', () => {
  it('turns clockwise on screen, mirrored or not', () => {
    expect([...new Viewpoint(LEVEL).rotated().arrange(CELLS).subarray(0, 4)]).toEqual([9, 6, 3, 0])
    expect([...new Viewpoint(LEVEL).mirrored().rotated().arrange(CELLS).subarray(0, 4)]).toEqual([11, 8, 5, 2])
  })

  it.each([0, 1, 2, 3].flatMap((turns) => [false, true].map((mirrored) => [turns, mirrored] as const)))(
    'keeps cells and directions in step after %i turns (mirrored: %s)',
    (turns, mirrored) => {
      const viewpoint = new Viewpoint(LEVEL, turns, mirrored)
      const { x, y } = viewpoint.pointOf(4)
      const neighbours = [
        { x: x - 1, y },
        { x, y: y - 1 },
        { x: x + 1, y },
        { x, y: y + 1 },
      ]
      for (const [onScreen, neighbour] of neighbours.entries()) {
        const direction = viewpoint.levelDirection(onScreen)
        expect(viewpoint.cellAt(neighbour)).toBe(4 + offsets(LEVEL.width)[direction])
        expect(viewpoint.screenDirection(direction)).toBe(onScreen)
      }
    },
  )
})
