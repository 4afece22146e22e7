import type { Move } from '@shared/game'
import { BOX, DIRECTION_NAMES, GOAL, offsets, squareName, WALL } from '@shared/games/sokoban/squares'
import { msg, sentences, type Message } from '@shared/messages'
import type { Position } from './rules/position'
import { isWon } from './rules/reverse'
import { directionOf } from './rules/rules'

export function describePosition(position: Position): Message {
  const { width, height, cells, player } = position
  const [left, up, right, down] = offsets(width).map((step) => contentsOf(cells[player + step]))
  const place = { square: squareName(player, width), left, up, right, down }
  return sentences(
    msg('sokoban.describe.size', { width, height }),
    progressOf(position),
    msg(cells[player] & GOAL ? 'sokoban.describe.playerOnGoal' : 'sokoban.describe.player', place),
  )
}

export function narrateMoves(before: Position, moves: readonly Move[], after: Position): Message {
  const action = after.pushes === before.pushes ? 'walked' : after.reverse ? 'pulled' : 'pushed'
  const square = squareName(after.player, after.width)
  return sentences(
    moves.length === 1
      ? msg(`sokoban.narrate.${action}`, { direction: DIRECTION_NAMES[directionOf(moves[0])], square })
      : msg(`sokoban.narrate.${action}Far`, { count: moves.length, square }),
    (after.loose !== before.loose || isWon(after)) && progressOf(after),
  )
}

function progressOf(position: Position): Message {
  if (isWon(position)) return msg('sokoban.describe.solved')
  if (position.loose > 0) return msg('sokoban.describe.left', { count: position.loose })
  return msg(position.pushes > 0 ? 'sokoban.describe.shutOut' : 'sokoban.describe.startsSolved')
}

function contentsOf(flags: number): Message {
  if (flags & WALL) return msg('sokoban.square.wall')
  if (flags & BOX) return msg(flags & GOAL ? 'sokoban.square.boxOnGoal' : 'sokoban.square.box')
  return msg(flags & GOAL ? 'sokoban.square.goal' : 'sokoban.square.floor')
}
