import type { Grid } from '@shared/game'
import { BOX, GOAL, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import type { WallsAround } from './skin'
import { CORNERS } from './skins/walls'

// A look is one number that holds everything a square's picture depends on, so equal looks share a sprite. Its low
// byte is the cell's own flags, with ODD.
export const ODD = 32
const WALLS_SHIFT = 8
const FLOOR_CORNERS_SHIFT = 17
const MARKS_SHIFT = 21

/** The flags that play changes. */
export const PIECES = BOX | PLAYER

/** Each square's look without its pieces and marks. */
export function groundLooks({ width, height, cells }: Grid): Int32Array {
  const looks = new Int32Array(cells.length)
  const has = (x: number, y: number, flag: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && (cells[y * width + x] & flag) !== 0
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      let look = cells[cell] & (WALL | GOAL | ROOM)
      if (look & WALL) {
        for (let dy = -1; dy <= 1; dy++) {
          for (let dx = -1; dx <= 1; dx++) if (has(x + dx, y + dy, WALL)) look |= wallBit(dx, dy)
        }
        CORNERS.forEach(([dx, dy], corner) => {
          const isInnerCorner = has(x + dx, y, WALL) && has(x, y + dy, WALL) && has(x + dx, y + dy, ROOM)
          if (isInnerCorner || has(x + dx, y, ROOM) || has(x, y + dy, ROOM)) look |= 1 << (FLOOR_CORNERS_SHIFT + corner)
        })
      } else if (look & ROOM) {
        if ((x + y) % 2) look |= ODD
        if (has(x, y - 1, WALL)) look |= wallBit(0, -1)
        if (has(x - 1, y, WALL)) look |= wallBit(-1, 0)
      }
      looks[cell] = look
    }
  }
  return looks
}

export function withMarks(look: number, marks: number): number {
  return look | (marks << MARKS_SHIFT)
}

export function marksOf(look: number): number {
  return look >> MARKS_SHIFT
}

export function wallsOf(look: number): WallsAround {
  return (dx, dy) => (look & wallBit(dx, dy)) !== 0
}

/** The corners of a wall's tile where the room's floor should show if the wall is rounded off. */
export function floorCornersOf(look: number): (typeof CORNERS)[number][] {
  return CORNERS.filter((_, corner) => look & (1 << (FLOOR_CORNERS_SHIFT + corner)))
}

function wallBit(dx: number, dy: number): number {
  return 1 << (WALLS_SHIFT + (dy + 1) * 3 + dx + 1)
}
