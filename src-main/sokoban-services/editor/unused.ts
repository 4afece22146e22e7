import type { Findings } from '@shared/games/sokoban/ipc/editor'
import { BOX, GOAL, offsets } from '@shared/games/sokoban/squares'
import { roomCells, type Position } from '../../games/sokoban/rules/position'
import { directionOf } from '../../games/sokoban/rules/rules'

/**
 * The floor and the boxes that none of these solutions uses. Only the player need be followed, who steps on every square
 * that a box leaves, and a box that stays is on a goal.
 */
export function unusedBy(start: Position, solutions: string[]): Pick<Findings, 'unusedFloor' | 'unmovedBoxes'> {
  const steps = offsets(start.width)
  const visited = new Set([start.player])
  for (const lurd of solutions) {
    let player = start.player
    for (const move of lurd) visited.add((player += steps[directionOf(move)]))
  }
  const unvisited = roomCells(start).filter((cell) => !visited.has(cell))
  return {
    unusedFloor: unvisited.filter((cell) => !(start.cells[cell] & GOAL)),
    unmovedBoxes: unvisited.filter((cell) => start.cells[cell] & BOX),
  }
}
