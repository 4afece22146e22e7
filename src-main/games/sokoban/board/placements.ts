import type { Grid } from '@shared/game'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { Walker } from '../rules/walker'
import type { Level } from './level'

/*
 * A placement is `square * 4 + side`: a box on that square, with the player on that side of it. Sides are numbered left,
 * up, right, down, so `side ^ 2` is the opposite. A push or pull is written as the placement from which it is made.
 */

export function placementsOn(square: number): number[] {
  return [square * 4, square * 4 + 1, square * 4 + 2, square * 4 + 3]
}

export function playerOf({ steps }: Level, placement: number): number {
  return (placement >> 2) + steps[placement & 3]
}

export function afterPush({ steps }: Level, placement: number): number {
  return placement - 4 * steps[placement & 3]
}

/** Joins legal pushes by the shortest walks. */
export function lurdOfPushes(start: Grid & { player: number }, pushes: Iterable<number>): string {
  const cells = start.cells.slice()
  const walker = new Walker({ ...start, cells }, WALL | BOX)
  const steps = offsets(start.width)
  let { player } = start
  let lurd = ''
  for (const push of pushes) {
    const [box, side] = [push >> 2, push & 3]
    lurd += walker.path(player, box + steps[side]) + LURD[side ^ 2].toUpperCase()
    cells[box] ^= BOX
    cells[box - steps[side]] ^= BOX
    player = box
  }
  return lurd
}
