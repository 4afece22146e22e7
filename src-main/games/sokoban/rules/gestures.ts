import type { Move } from '@shared/game'
import type { Gesture } from '@shared/games/sokoban/play'
import { BOX, LURD, offsets, ROOM, WALL } from '@shared/games/sokoban/squares'
import { boxPath } from '../board/box-paths'
import { mayClimb, obstaclesOf, type Position } from './position'
import { canPull } from './reverse'
import { Walker } from './walker'

/** The LuRd letters that carry out a gesture, or `undefined` if it cannot be done. */
export function movesOfGesture(position: Position, gesture: Gesture): string | undefined {
  const { cells, player } = position
  switch (gesture.kind) {
    case 'step':
      return step(position, gesture.direction)
    case 'express':
      return position.reverse ? pull(position, gesture.direction) : run(position, gesture.direction)
    case 'walk':
      if (!(cells[gesture.to] & ROOM)) return undefined
      return new Walker(position, obstaclesOf(position)).path(player, gesture.to)
    case 'carry':
      if (!(cells[gesture.box] & BOX && cells[gesture.box] & cells[gesture.to] & ROOM)) return undefined
      return gesture.box === gesture.to ? '' : boxPath(position, gesture.box, gesture.to, gesture.measure)
  }
}

/** The walk from one position to another, if their boxes stand alike. */
export function walkTo(position: Position, target: Position): Move[] | undefined {
  // What follows `target` may climb over boxes.
  if (mayClimb(target) && !mayClimb(position)) return undefined
  if (position.cells.some((flags, cell) => (flags ^ target.cells[cell]) & BOX)) return undefined
  return movesOfGesture(position, { kind: 'walk', to: target.player })?.split('')
}

function step(position: Position, direction: number): string | undefined {
  const { cells, player } = position
  const offset = offsets(position.width)[direction]
  if (!(cells[player + offset] & obstaclesOf(position))) return LURD[direction]
  const canPush = !position.reverse && cells[player + offset] & BOX && !(cells[player + 2 * offset] & (WALL | BOX))
  return canPush ? LURD[direction].toUpperCase() : undefined
}

function run({ width, cells, player }: Position, direction: number): string | undefined {
  const offset = offsets(width)[direction]
  let length = 0
  while (!(cells[player + (length + 1) * offset] & (WALL | BOX))) length++
  return length > 0 ? LURD[direction].repeat(length) : undefined
}

function pull(position: Position, direction: number): string | undefined {
  const offset = offsets(position.width)[direction]
  return canPull(position.cells, position.player, offset) ? LURD[direction].toUpperCase() : step(position, direction)
}
