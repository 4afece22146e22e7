import type { Warnings } from '@shared/games/sokoban/play'
import { Board } from '../board/board'
import { directionOfPlay } from '../board/search-direction'
import { mayClimb, type Position } from '../rules/position'
import { DeadlockDetector } from './detector'

/** A position's dead squares, and its deadlock if one is found. */
export function findWarnings(position: Position): Warnings {
  const direction = directionOfPlay(position)
  const { level } = direction
  const dead = new Uint8Array(position.cells.length)
  for (const square of level.floor) dead[square] = 1 - direction.isLive[square]
  const board = new Board(level)
  board.load(level.setOf(direction.sources))
  const player = mayClimb(position) ? undefined : position.player
  if (player !== undefined) board.explore(player)
  return { dead, deadlock: new DeadlockDetector(direction).explain(board, player) }
}
