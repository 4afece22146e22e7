import { Assignment } from '../../../../lib/assignment'
import type { Board } from '../../../board/board'
import type { Level } from '../../../board/level'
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

/** Estimates the moves left as the cost of the cheapest assignment of boxes to targets. */
export class DistanceEstimate {
  private readonly assignment: Assignment

  /** `distances` is a `distanceTable`. */
  constructor({ boxes, meter }: Level, distances: Int32Array) {
    this.assignment = new Assignment(distances, boxes.length, meter.memory, (work) => meter.spend(work))
  }

  of(board: Board): number {
    return this.assignment.solve(board.boxes)
  }

  /** Guesses the estimate after a move on the last board, half way between its two bounds. */
  after(from: number, to: number): number {
    const { assignment } = this
    const least = assignment.leastChange(from, to)
    const most = Math.min(assignment.mostChange(from, to), least + WIDEST_GUESS)
    return Math.max(0, assignment.total + ((least + most) >> 1))
  }
}
