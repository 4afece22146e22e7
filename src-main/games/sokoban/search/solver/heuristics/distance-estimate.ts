import type { Assignment } from '../../../../lib/assignment'
import { leastOverSides } from '../../../board/lone-box'
import type { SearchDirection } from '../../../board/search-direction'

/** Stands for "cannot get there": far, yet small enough not to outweigh every other feature. */
const FAR = 1000
/** A box that has lost its own target can usually swap with another for less than this. */
const WIDEST_GUESS = 12

/** How many moves a lone box needs from each square to each target, at `square * targets.length + target`. */
export function distanceTable({ level, loneBox }: SearchDirection, targets: readonly number[]): Int32Array {
  const table = level.meter.memory.allocate(Int32Array, level.size * targets.length)
  loneBox.setWalls([])
  targets.forEach((target, column) => {
    const distances = loneBox.distancesTo([target])
    for (const square of level.floor) {
      table[square * targets.length + column] = Math.min(leastOverSides(distances, square), FAR)
    }
  })
  return table
}

/** Guesses the total of an assignment over a `distanceTable` after a box moves: half way between its two bounds. */
export function estimateAfter(assignment: Assignment, from: number, to: number): number {
  const least = assignment.leastChange(from, to)
  const most = Math.min(assignment.mostChange(from, to), least + WIDEST_GUESS)
  return Math.max(0, assignment.total + ((least + most) >> 1))
}
