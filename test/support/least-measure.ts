import { measuresOf, type Objective } from '@shared/games/sokoban/measures'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { isSolved, roomCells, type Position } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'

/** Moves that a solution must begin with, and those that it must end with, from the position that they start in. */
interface FixedMoves {
  head: string
  tail?: { from: Position; lurd: string }
}

/** The least that any solution has of a measure, by brute force over single moves with the game's own rules. */
export function leastMeasure(start: Position, objective: Objective, { head, tail }: FixedMoves = { head: '' }): number {
  const steps = offsets(start.width)
  const placeOf = (position: Position): string => `${position.player} ${roomCells(position, BOX).join()}`
  const lineOf = (lurd: string) => {
    const toLastPush = lurd.replace(/[lurd]+$/, '')
    const lastBox =
      toLastPush && applyMoves(start, toLastPush).player + steps[LURD.indexOf(toLastPush.at(-1)!.toLowerCase())]
    return { lurd, position: applyMoves(start, lurd), lastBox }
  }
  const seen = new Set<string>()
  const linesByCost: ReturnType<typeof lineOf>[][] = []
  linesByCost[measuresOf(head)[objective]] = [lineOf(head)]
  let least = Infinity
  for (let cost = 0; cost < Math.min(least, linesByCost.length); cost++) {
    for (const { lurd, position, lastBox } of linesByCost[cost] ?? []) {
      const key = `${placeOf(position)} ${lastBox} ${/[LURD]$/.test(lurd)}`
      if (seen.has(key)) continue
      seen.add(key)
      if (tail ? placeOf(position) === placeOf(tail.from) : isSolved(position))
        least = Math.min(least, measuresOf(lurd + (tail?.lurd ?? ''))[objective])
      const { cells, player } = position
      for (const [direction, step] of steps.entries()) {
        const isPush = cells[player + step] & BOX
        if (cells[player + step] & WALL || (isPush && cells[player + 2 * step] & (WALL | BOX))) continue
        const letter = isPush ? LURD[direction].toUpperCase() : LURD[direction]
        const next = {
          lurd: lurd + letter,
          position: applyMoves(position, letter),
          lastBox: isPush ? player + 2 * step : lastBox,
        }
        ;(linesByCost[measuresOf(next.lurd)[objective]] ??= []).push(next)
      }
    }
  }
  return least
}
