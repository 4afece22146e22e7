import { BOX } from '@shared/games/sokoban/squares'
import type { Search } from '../../contract'
import { isSolved, roomCells, type Position } from '../rules/position'
import { checkedSolution } from '../room/solution'
import { Course } from './board/course'
import { Maze } from './board/maze'
import { Budget, Stopped } from './budget'
import { OutOfMemory } from './memory'
import { Meeting, Space } from './search/space'
import { haulsThrough } from './solution/hauls'
import { lurdOf } from './solution/lurd'
import { tidy } from './solution/tidy'
import { runPortfolio } from './strategies/portfolio'

export type SolveResult =
  | { outcome: 'solved'; lurd: string }
  | { outcome: 'impossible' }
  | { outcome: 'timeout'; limit: 'time' | 'memory' | 'size' }

/** Past either of these, the tables alone would take seconds to build. */
const MOST_BOXES = 1000
const MOST_BOXES_BY_CELLS = 4_000_000

/** Looks for a solution from any position, until it has one, has proved that there is none, or is told to stop. */
export function solve(start: Position, search: Search): SolveResult {
  if (isSolved(start)) return { outcome: 'solved', lurd: '' }
  const boxes = roomCells(start, BOX).length
  if (boxes > MOST_BOXES || boxes * start.cells.length > MOST_BOXES_BY_CELLS)
    return { outcome: 'timeout', limit: 'size' }
  const budget = new Budget(search)
  try {
    const lurd = findSolution(new Maze(start, budget), search)
    return lurd === undefined ? { outcome: 'impossible' } : { outcome: 'solved', lurd: checkedSolution(start, lurd) }
  } catch (error) {
    if (error instanceof Stopped) return { outcome: 'timeout', limit: 'time' }
    if (error instanceof OutOfMemory) return { outcome: 'timeout', limit: 'memory' }
    throw error
  }
}

function findSolution(maze: Maze, search: Search): string | undefined {
  const forward = new Space(new Course(maze, false))
  const backward = new Space(new Course(maze, true))
  forward.opposite = backward
  backward.opposite = forward
  try {
    forward.plant()
    backward.plant()
    if (forward.roots.length > 0 && backward.roots.length > 0) runPortfolio(forward, backward, search)
    return undefined
  } catch (error) {
    if (!(error instanceof Meeting)) throw error
    return lurdOf(forward, tidy(forward, haulsThrough(forward, backward, error.board)))
  }
}
