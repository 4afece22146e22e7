import type { Move } from '@shared/game'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { mayClimb, type Position } from '../rules/position'
import { directionOf } from '../rules/rules'
import { Walker } from '../rules/walker'

/** One push or pull: the box's squares before and after it, and where the player stands to make it. */
export interface Shift {
  from: number
  to: number
  stand: number
}

/** The pushes or pulls of a legal line. */
export function shiftsOf(position: Position, line: ArrayLike<Move>): Shift[] {
  const cells = position.cells.slice()
  const steps = offsets(position.width)
  const shifts: Shift[] = []
  for (let i = 0, stand = position.player; i < line.length; i++) {
    const direction = directionOf(line[i])
    const step = steps[direction]
    const from = position.reverse ? stand - step : stand + step
    if (position.reverse ? line[i] !== LURD[direction] : cells[from] & BOX) {
      cells[from] ^= BOX
      cells[from + step] ^= BOX
      shifts.push({ from, to: from + step, stand })
    }
    stand += step
  }
  return shifts
}

/** Joins shifts by the shortest walks, or gives `undefined` if one of them cannot be made. */
export function lineOfShifts(position: Position, shifts: readonly Shift[]): string | undefined {
  const cells = position.cells.slice()
  const steps = offsets(position.width)
  const walker = new Walker({ ...position, cells }, WALL | BOX)
  let { player } = position
  let line = ''
  for (const { from, to, stand } of shifts) {
    const end = stand + to - from
    if (!(cells[from] & BOX) || (cells[to] | (position.reverse ? cells[end] : 0)) & (WALL | BOX)) return undefined
    const walk = (line === '' && mayClimb(position) ? new Walker(position, WALL) : walker).path(player, stand)
    if (walk === undefined) return undefined
    line += walk + LURD[steps.indexOf(to - from)].toUpperCase()
    cells[from] ^= BOX
    cells[to] ^= BOX
    player = end
  }
  return line
}
