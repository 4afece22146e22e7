import type { Idea } from '@shared/coach'
import type { Move } from '@shared/game'
import { BOX, GOAL, WALL } from '@shared/games/sokoban/squares'
import { msg } from '@shared/messages'
import { obstaclesOf, roomCells, type Position } from '../rules/position'
import { applyEitherWay, isWon } from '../rules/reverse'
import { Walker } from '../rules/walker'
import { shiftsOf, type Shift } from './shifts'

/** What a winning line does first, and what for. Every claim is read off the line, so it holds on any level. */
export function ideaOf(position: Position, line: readonly Move[]): Idea {
  const shifts = shiftsOf(position, line)
  if (shifts.length === 0 || !isWon(applyEitherWay(position, line)))
    return { kind: 'none', sentence: msg('sokobanCoach.idea.none'), cells: [] }

  // The first box moves until another does. Then it rests, for good or for a while.
  const turn = shifts.findIndex(({ from }, index) => index > 0 && from !== shifts[index - 1].to)
  if (turn < 0) return { kind: 'last-box', sentence: msg('sokobanCoach.idea.lastBox'), cells: [shifts.at(-1)!.to] }
  const [box, rest] = [shifts[0].from, shifts[turn - 1].to]
  const resumption = shifts.findIndex(({ from }, index) => index > turn && from === rest)
  if (resumption < 0 && !(position.cells[rest] & BOX))
    return { kind: 'fill-goal', sentence: msg('sokobanCoach.idea.fillGoal'), cells: [rest] }
  if (position.cells[box] & GOAL) return { kind: 'leave-goal', sentence: msg('sokobanCoach.idea.leaveGoal'), cells: [] }

  const walker = new Walker(position, obstaclesOf(position))
  const reach = walker.reach(position.player)
  const { stand } = shifts[turn]
  if (!reach[stand] && !(position.cells[stand] & (WALL | BOX))) {
    const area = walker.reach(stand)
    const cells = roomCells(position).filter((cell) => area[cell])
    return { kind: 'open-area', sentence: msg('sokobanCoach.idea.openArea'), cells }
  }
  const isInTheWay = shifts.slice(turn, resumption).some((shift) => shift.to === box || shift.stand === box)
  if (isInTheWay && rest !== box) return { kind: 'park', sentence: msg('sokobanCoach.idea.park'), cells: [box] }
  return {
    kind: 'prepare-goal',
    sentence: msg('sokobanCoach.idea.prepareGoal'),
    cells: [firstFilled(position, shifts)],
  }
}

/** Of the goals that are empty now, the one that first gets the box that stays on it. */
function firstFilled({ cells }: Position, shifts: readonly Shift[]): number {
  const lastArrivals = new Map(shifts.map(({ to }, index) => [to, index]))
  return shifts.find(({ to }, index) => (cells[to] & (GOAL | BOX)) === GOAL && lastArrivals.get(to) === index)!.to
}
