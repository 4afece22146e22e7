import type { Grid } from '@shared/game'
import { GOAL, WALL } from '@shared/games/sokoban/squares'
import { orbitOf, type Frame } from './symmetry'

/** Walls and goals, before any box is placed. The grid's edge is wall. */
export interface Layout extends Grid, Frame {}

export interface Rectangle {
  x: number
  y: number
  width: number
  height: number
}

export const FLOOR = 0

export function solidLayout(frame: Frame): Layout {
  return withCells(frame, new Uint8Array(frame.width * frame.height).fill(WALL))
}

export function copyOf(layout: Layout): Layout {
  return withCells(layout, layout.cells.slice())
}

function withCells({ width, height, symmetry }: Frame, cells: Uint8Array): Layout {
  return { width, height, symmetry, cells }
}

/** Sets a square and its images. The edge, and anything beyond it, is left alone. */
export function paint(layout: Layout, cell: number, flags: number): void {
  const { width, cells } = layout
  const x = cell % width
  if (cell < width || cell >= cells.length - width || x === 0 || x === width - 1) return
  for (const image of orbitOf(layout, cell)) cells[image] = flags
}

/** Makes floor or wall of a square, unless it is a goal. */
export function build(layout: Layout, cell: number, flags: number): void {
  if (layout.cells[cell] !== GOAL) paint(layout, cell, flags)
}

/** The cells of the part of a rectangle that is inside the edge. */
export function cellsIn({ width, height }: Grid, rectangle: Rectangle): number[] {
  const cells: number[] = []
  const [right, bottom] = [rectangle.x + rectangle.width, rectangle.y + rectangle.height]
  for (let y = Math.max(1, rectangle.y); y < Math.min(height - 1, bottom); y++) {
    for (let x = Math.max(1, rectangle.x); x < Math.min(width - 1, right); x++) cells.push(y * width + x)
  }
  return cells
}

export function rectangleAt({ width: rowLength }: Grid, cell: number, width: number, height: number): Rectangle {
  return { x: cell % rowLength, y: Math.floor(cell / rowLength), width, height }
}

/** The least rectangle that holds all of `cells`. */
export function boundsOf({ width }: Grid, cells: readonly number[]): Rectangle {
  let [left, right, first, last] = [width, 0, cells[0], cells[0]]
  for (const cell of cells) {
    left = Math.min(left, cell % width)
    right = Math.max(right, cell % width)
    first = Math.min(first, cell)
    last = Math.max(last, cell)
  }
  const y = Math.floor(first / width)
  return { x: left, y, width: right - left + 1, height: Math.floor(last / width) - y + 1 }
}

export function floorCells({ cells }: Grid): number[] {
  const floor: number[] = []
  for (let cell = 0; cell < cells.length; cell++) if (!(cells[cell] & WALL)) floor.push(cell)
  return floor
}

export function goalCells({ cells }: Grid): number[] {
  const goals: number[] = []
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & GOAL) goals.push(cell)
  return goals
}

let ungrouped = new Uint8Array(0)

/** Splits `cells` into the groups that touch side by side. */
export function groupsOf({ width, cells: grid }: Grid, cells: readonly number[]): number[][] {
  if (ungrouped.length < grid.length) ungrouped = new Uint8Array(grid.length)
  for (const cell of cells) ungrouped[cell] = 1
  const groups: number[][] = []
  for (const first of cells) {
    if (!ungrouped[first]) continue
    const group = [first]
    ungrouped[first] = 0
    for (let i = 0; i < group.length; i++) {
      for (let side = 0; side < 4; side++) {
        const next = group[i] + (side & 1 ? width : 1) * (side & 2 ? 1 : -1)
        if (!ungrouped[next]) continue
        ungrouped[next] = 0
        group.push(next)
      }
    }
    groups.push(group)
  }
  return groups
}
