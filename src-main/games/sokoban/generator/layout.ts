import type { Grid } from '@shared/game'
import { isOnEdge } from '@shared/games/sokoban/board'
import { GOAL, offsets, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../lib/random'
import { Walker } from '../rules/walker'

export type Symmetry = 'none' | 'mirror' | 'half-turn' | 'diagonal'

/** Walls and goals, before any box is placed. The grid's edge is wall. Never changed in place. */
export interface Layout extends Grid {
  symmetry: Symmetry
}

export interface LayoutSpec {
  /** Inside the outer wall. */
  width: number
  height: number
  floorSquares: number
  boxes: number
  symmetry: Symmetry
}

/** It may be invalid: see `isValid`. */
export function randomLayout(spec: LayoutSpec, random: Random): Layout {
  const { symmetry } = spec
  const width = spec.width + 2
  const height = symmetry === 'diagonal' ? width : spec.height + 2
  let layout: Layout = { width, height, symmetry, cells: new Uint8Array(width * height) }
  layout.cells.forEach((_, cell) => (layout.cells[cell] = isOnEdge(layout, cell) ? WALL : 0))
  for (const cell of random.shuffle(floorCells(layout))) {
    if (floorCells(layout).length <= spec.floorSquares) break
    const walled = withSquare(layout, cell, WALL)
    if (isConnected(walled)) layout = walled
  }
  return withGoals(layout, spec.boxes, random)
}

/** One small change: a goal moves, or a wall comes, goes or moves. The result may be invalid. */
export function varyLayout(layout: Layout, random: Random): Layout {
  const goals = goalCells(layout)
  const change = random.below(8)
  if (change < 3) return withGoals(withSquare(layout, random.pick(goals), 0), goals.length, random)
  const floor = floorCells(layout)
  let varied = layout
  if (change < 7) varied = withSquare(varied, random.pick(floor), WALL)
  if (change > 3) {
    const beside = random.pick(floor.flatMap((cell) => wallsBeside(layout, cell)))
    if (!isOnEdge(layout, beside)) varied = withSquare(varied, beside, 0)
  }
  return withGoals(varied, goals.length, random)
}

/** Whether the floor is in one piece, with a goal for each box. */
export function isValid(layout: Layout, boxes: number): boolean {
  return goalCells(layout).length === boxes && isConnected(layout)
}

/** Sets a square and its image under the layout's symmetry. */
export function withSquare(layout: Layout, cell: number, flags: number): Layout {
  const cells = layout.cells.slice()
  cells[cell] = cells[imageOf(layout, cell)] = flags
  return { ...layout, cells }
}

export function floorCells({ cells }: Grid): number[] {
  const floor: number[] = []
  for (let cell = 0; cell < cells.length; cell++) if (!(cells[cell] & WALL)) floor.push(cell)
  return floor
}

/** The length of the floor's outline. Corridors, nooks and ragged walls lengthen it. */
export function outlineLength(layout: Layout): number {
  return floorCells(layout).reduce((length, cell) => length + wallsBeside(layout, cell).length, 0)
}

function wallsBeside({ cells, width }: Layout, cell: number): number[] {
  return offsets(width)
    .map((step) => cell + step)
    .filter((beside) => cells[beside] & WALL)
}

function goalCells(layout: Layout): number[] {
  return floorCells(layout).filter((cell) => layout.cells[cell] & GOAL)
}

/** Adds goals up to `count`, as far as the symmetry allows. */
function withGoals(start: Layout, count: number, random: Random): Layout {
  let layout = start
  let missing = count - goalCells(layout).length
  if (missing === 0) return layout
  for (const cell of random.shuffle(floorCells(layout))) {
    const added = imageOf(layout, cell) === cell ? 1 : 2
    if (added > missing || layout.cells[cell] & GOAL) continue
    layout = withSquare(layout, cell, GOAL)
    missing -= added
  }
  return layout
}

function imageOf({ width, height, symmetry }: Layout, cell: number): number {
  const x = cell % width
  const y = (cell - x) / width
  switch (symmetry) {
    case 'none':
      return cell
    case 'mirror':
      return y * width + (width - 1 - x)
    case 'half-turn':
      return width * height - 1 - cell
    case 'diagonal':
      return x * width + y
  }
}

function isConnected(layout: Layout): boolean {
  const floor = floorCells(layout)
  const reached = new Walker(layout, WALL).reach(floor[0])
  return floor.every((cell) => reached[cell])
}
