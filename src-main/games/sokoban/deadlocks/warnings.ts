import type { Warnings } from '@shared/games/sokoban/play'
import { Board } from '../board/board'
import { Level } from '../board/level'
import { SearchDirection } from '../board/search-direction'
import type { Position } from '../rules/position'
import { DeadlockDetector } from './detector'

/** A position's dead squares, and its deadlock if one is found. There are none in reverse play. */
export function findWarnings(position: Position): Warnings {
  const dead = new Uint8Array(position.cells.length)
  if (position.reverse) return { dead }
  const level = new Level(position)
  const direction = new SearchDirection(level, false)
  for (const square of level.floor) dead[square] = 1 - direction.isLive[square]
  const board = new Board(level)
  board.load(level.setOf(level.boxes))
  board.explore(level.player)
  return { dead, deadlock: new DeadlockDetector(direction).explain(board, level.player) }
}
