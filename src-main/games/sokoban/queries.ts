import type { Reach } from '@shared/games/sokoban/play'
import type { SOKOBAN_QUERIES } from '@shared/games/sokoban/queries'
import { BOX, ROOM } from '@shared/games/sokoban/squares'
import type { QueryAnswerers } from '../contract'
import { boxReach, movableBoxes } from './board/box-paths'
import { findWarnings } from './deadlocks/warnings'
import { movesOfGesture } from './rules/gestures'
import { obstaclesOf, type Position } from './rules/position'
import { isWon } from './rules/reverse'
import { Walker } from './rules/walker'

export const queries: QueryAnswerers<Position, keyof typeof SOKOBAN_QUERIES> = {
  'sokoban.reach': (position, { cell }) => reach(position, cell),
  'sokoban.warnings': findWarnings,
  // A won board has no paths, so that a held key cannot spoil the win.
  'sokoban.playerPath': (position, gesture) => (isWon(position) ? undefined : movesOfGesture(position, gesture)),
  'sokoban.boxPath': (position, drag) =>
    isWon(position) ? undefined : movesOfGesture(position, { kind: 'carry', ...drag }),
}

function reach(position: Position, cell: number): Reach {
  const isBox = position.cells[cell] & BOX && position.cells[cell] & ROOM
  if (isBox) return { cells: boxReach(position, cell), movable: [] }
  const cells = new Walker(position, obstaclesOf(position)).reach(position.player)
  return { cells, movable: movableBoxes(position, cells) }
}
