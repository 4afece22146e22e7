import type { Grid } from '@shared/game'
import type { Target } from '@shared/games/sokoban/race'
import { BOX, PLAYER, ROOM } from '@shared/games/sokoban/squares'
import type { Viewpoint } from '../board/viewpoint'
import { Mark } from '../drawing/marks'
import type { Figure } from '../drawing/painter'
import { DOWN } from '../drawing/skin'

const OPACITY = 0.4

/** A framed ghost for each piece that is not yet in its place, and a dashed frame on each box that must move. */
export function ghostsOf(
  { boxes, player }: Target,
  { cells }: Grid,
  viewpoint: Viewpoint,
  marks: Uint8Array,
): Figure[] {
  const wanted = new Set(boxes)
  cells.forEach((flags, cell) => {
    if (flags & BOX && flags & ROOM && !wanted.has(cell)) marks[cell] |= Mark.movable
  })
  const ghost = (cell: number, pose?: Figure['pose']): Figure[] => {
    marks[cell] |= Mark.selected
    return cells[cell] & (BOX | PLAYER) ? [] : [{ ...viewpoint.pointOf(cell), pose, opacity: OPACITY }]
  }
  const ghosts = boxes.flatMap((box) => (cells[box] & BOX ? [] : ghost(box)))
  return player === undefined || cells[player] & PLAYER
    ? ghosts
    : [...ghosts, ...ghost(player, { facing: DOWN, stride: 0 })]
}
