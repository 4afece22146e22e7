import type { StepPlace } from '@shared/coach'
import type { Move } from '@shared/game'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { obstaclesOf, roomCells, type Position } from './position'
import { canPull } from './reverse'
import { directionOf } from './rules'
import { Walker } from './walker'

/** Every push, or in reverse play every pull, each after a shortest walk to it. */
export function legalSteps(position: Position): Move[][] {
  const { cells, player, reverse } = position
  const walker = new Walker(position, obstaclesOf(position))
  const reach = walker.reach(player)
  return roomCells(position, BOX).flatMap((box) =>
    offsets(position.width).flatMap((offset, direction) => {
      const stand = reverse ? box + offset : box - offset
      const isLegal = reach[stand] && (reverse ? canPull(cells, stand, offset) : !(cells[box + offset] & (WALL | BOX)))
      return isLegal ? [[...walker.path(player, stand)!, LURD[direction].toUpperCase()]] : []
    }),
  )
}

/** The box that a step's last move takes, and the square that it takes it to. */
export function placeOfStep({ width, player, reverse }: Position, step: readonly Move[]): StepPlace {
  const moves = step.map((move) => offsets(width)[directionOf(move)])
  const last = moves.pop() ?? 0
  const stand = moves.reduce((cell, offset) => cell + offset, player)
  const box = reverse ? stand - last : stand + last
  return { piece: [box], destination: [box + last] }
}
