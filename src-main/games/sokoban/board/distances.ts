import type { SearchDirection } from './search-direction'

/** Stands for "cannot get there": far, yet small enough to add up. */
const FAR = 1000

/** How many moves a lone box needs from each square to each target, at `square * targets.length + target`. */
export function distanceTable({ level, loneBox }: SearchDirection, targets: readonly number[]): Uint16Array {
  const table = level.meter.memory.allocate(Uint16Array, level.size * targets.length)
  loneBox.setWalls(level.setOf([]))
  targets.forEach((target, column) => {
    const distances = loneBox.distancesTo([target])
    for (const square of level.floor) table[square * targets.length + column] = Math.min(distances[square], FAR)
  })
  return table
}
