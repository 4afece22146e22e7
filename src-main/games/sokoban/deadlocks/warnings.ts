import type { Deadlock, Warnings } from '@shared/games/sokoban/play'
import { BOX, GOAL } from '@shared/games/sokoban/squares'
import { roomCells, type Position } from '../rules/position'
import { closedOffBoxes } from '../warnings/closed-off'
import { deadSquares } from '../warnings/dead-squares'
import { frozenBoxes } from '../warnings/frozen'
import { unmatchedBoxes } from './area-matching'

/** There are none in reverse play. */
export function findWarnings(position: Position): Warnings {
  if (position.reverse) return { dead: new Uint8Array(position.cells.length) }
  const dead = deadSquares(position)
  return { dead, deadlock: findDeadlock(position, dead) }
}

/** A quick proof that a forward position cannot be won, if there is one. `dead` is the level's `deadSquares`. */
export function findDeadlock(position: Position, dead = deadSquares(position)): Deadlock | undefined {
  const blame = (kind: Deadlock['kind'], boxes: number[]): Deadlock | undefined =>
    boxes.length > 0 ? { kind, boxes } : undefined
  const loose = roomCells(position, BOX).filter((box) => !(position.cells[box] & GOAL))
  const [onDeadSquares, frozen] = [loose.filter((box) => dead[box]), frozenBoxes(position, dead)]
  const frozenOffGoals = loose.filter((box) => frozen[box])
  return (
    blame('dead', onDeadSquares) ??
    blame('frozen', frozenOffGoals) ??
    blame('unmatched', unmatchedBoxes(position, dead, frozen)) ??
    blame('closed-off', closedOffBoxes(position, dead))
  )
}
