import type { Move } from '@shared/game'
import { BOX, DIRECTION_NAMES, GOAL, offsets, squareName, WALL } from '@shared/games/sokoban/squares'
import type { Position } from './rules/position'
import { isWon } from './rules/reverse'
import { directionOf } from './rules/rules'

export function describePosition(position: Position): string {
  const { width, height, cells, player } = position
  const around = offsets(width).map(
    (step, direction) => `${DIRECTION_NAMES[direction]} ${nameOf(cells[player + step])}`,
  )
  return (
    `A board of ${width} by ${height} squares. ${progressOf(position)} ` +
    `You are at ${squareName(player, width)}${cells[player] & GOAL ? ', on a goal' : ''}: ${around.join(', ')}.`
  )
}

export function narrateMoves(before: Position, moves: readonly Move[], after: Position): string {
  const pushed = after.pushes !== before.pushes
  const way = moves.length === 1 ? DIRECTION_NAMES[directionOf(moves[0])] : `in ${moves.length} moves`
  const action = `${pushed ? (after.reverse ? 'Pulled' : 'Pushed') : 'Walked'} ${way}, now at ${squareName(after.player, after.width)}.`
  return after.loose !== before.loose || isWon(after) ? `${action} ${progressOf(after)}` : action
}

function progressOf(position: Position): string {
  if (isWon(position)) return 'Solved.'
  if (position.loose === 0 && position.pushes > 0)
    return 'Every box is back, but the way to the starting square is shut.'
  if (position.loose === 0) return 'Every box starts on a goal: move one, then bring them all home.'
  return `${position.loose} ${position.loose === 1 ? 'box' : 'boxes'} left to place.`
}

function nameOf(flags: number): string {
  if (flags & WALL) return 'wall'
  if (flags & BOX) return flags & GOAL ? 'box on goal' : 'box'
  return flags & GOAL ? 'goal' : 'floor'
}
