import { BOX, GOAL, ROOM } from '@shared/games/sokoban/squares'
import { BoxGraph, shoveOf } from '../paths/box-graph'
import { roomCells, type Position } from '../rules/position'

/** 1 for each room cell from which a box could reach no goal, even with no other box in its way. */
export function deadSquares(position: Position): Uint8Array {
  const emptied = { ...position, cells: position.cells.map((flags) => flags & ~BOX) }
  const pushesLeft = new BoxGraph(emptied, position.player, false).shovesTo(roomCells(position, GOAL))
  const isDead = (flags: number, cell: number): boolean =>
    (flags & (ROOM | GOAL)) === ROOM && [0, 1, 2, 3].every((direction) => !pushesLeft[shoveOf(cell, direction)])
  return position.cells.map((flags, cell) => Number(isDead(flags, cell)))
}
