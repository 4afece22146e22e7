import { InputError } from '@shared/errors'
import type { Arrangement } from '@shared/games/sokoban/play'
import { BOX, GOAL, PLAYER, ROOM } from '@shared/games/sokoban/squares'
import { msg } from '@shared/messages'
import type { Position } from './position'

/** The level's room with every goal, and only the pieces given. */
export function arranged(start: Position, { boxes, player, pushes }: Arrangement): Position {
  const cells = start.cells.map((flags) => (flags & ROOM ? flags & ~(BOX | PLAYER) : flags))
  if (![player, ...boxes].every((cell) => cells[cell] & ROOM)) throw new InputError(msg('sokoban.free.badSquares'))
  for (const box of boxes) cells[box] |= BOX
  cells[player] |= PLAYER
  return { ...start, cells, player, pushes, loose: boxes.filter((box) => !(cells[box] & GOAL)).length }
}
