import type { Grid } from '../../game'
import { gridOfRows, rowsOfGrid } from './board'
import { BOX, GOAL, MAX_SIDE, PLAYER, ROOM, WALL } from './squares'

/** The squares that a level is drawn on, with its empty margins. Never changed in place. */
export type EditorGrid = Grid

/** In squares. */
export interface Rectangle {
  left: number
  top: number
  width: number
  height: number
}

export const TOOLS = ['wall', 'floor', 'box', 'goal', 'player'] as const
export type Tool = (typeof TOOLS)[number]

export const MIN_SIDE = 3

/** What each tool puts on a square, and what it leaves there. */
const TOOL_FLAGS: Record<Tool, { puts: number; keeps: number }> = {
  wall: { puts: WALL, keeps: 0 },
  floor: { puts: 0, keeps: 0 },
  box: { puts: BOX, keeps: GOAL },
  goal: { puts: GOAL, keeps: BOX | PLAYER },
  player: { puts: PLAYER, keeps: GOAL },
}

export function editorGridOf(rows: readonly string[]): EditorGrid {
  const { width, height, cells } = gridOfRows(rows)
  return resized({ width, height, cells: cells.map((flags) => flags & ~ROOM) }, width, height)
}

/** Rows of the full width, so that the margins are kept. */
export function paddedRows(grid: EditorGrid): string[] {
  return rowsOfGrid(grid).map((row) => row.padEnd(grid.width))
}

export function sameGrid(one: EditorGrid, other: EditorGrid): boolean {
  return (
    one.width === other.width &&
    one.height === other.height &&
    one.cells.every((flags, cell) => flags === other.cells[cell])
  )
}

/** Whether using `tool` here would take its piece away again. */
export function holds(grid: EditorGrid, cell: number, tool: Tool): boolean {
  return (grid.cells[cell] & TOOL_FLAGS[tool].puts) !== 0
}

/** There is only one player, who goes to the last of the squares. */
export function drawn(grid: EditorGrid, squares: readonly number[], tool: Tool): EditorGrid {
  const { puts, keeps } = TOOL_FLAGS[tool]
  const cells = grid.cells.map((flags) => (tool === 'player' ? flags & ~PLAYER : flags))
  for (const cell of tool === 'player' ? squares.slice(-1) : squares) cells[cell] = (cells[cell] & keeps) | puts
  return { ...grid, cells }
}

/** Takes away only what `tool` draws. */
export function withoutPiece(grid: EditorGrid, squares: readonly number[], tool: Tool): EditorGrid {
  const cells = grid.cells.slice()
  for (const cell of squares) cells[cell] &= ~TOOL_FLAGS[tool].puts
  return { ...grid, cells }
}

/** Adds or cuts at the right and bottom, within the limits. */
export function resized(grid: EditorGrid, width: number, height: number): EditorGrid {
  return cropped(grid, { left: 0, top: 0, width: allowedSide(width), height: allowedSide(height) })
}

/** The squares of a rectangle, with floor wherever it lies off the grid. */
export function cropped(grid: EditorGrid, { left, top, width, height }: Rectangle): EditorGrid {
  const cells = new Uint8Array(width * height)
  const [first, end] = [Math.max(0, left), Math.min(grid.width, left + width)]
  for (let y = Math.max(0, top); y < Math.min(grid.height, top + height) && first < end; y++) {
    cells.set(grid.cells.subarray(y * grid.width + first, y * grid.width + end), (y - top) * width + first - left)
  }
  return { width, height, cells }
}

/** Slides the drawing one square. The grid grows if it must, so that nothing is cut off. */
export function shifted(grid: EditorGrid, dx: number, dy: number): EditorGrid {
  const bounds = drawnBounds(grid)
  if (!bounds) return grid
  const [width, right] = slide(grid.width, bounds.left, bounds.right, dx)
  const [height, down] = slide(grid.height, bounds.top, bounds.bottom, dy)
  return width > MAX_SIDE || height > MAX_SIDE ? grid : cropped(grid, { left: -right, top: -down, width, height })
}

/** Without its empty margins. */
export function trimmed(grid: EditorGrid): EditorGrid {
  const bounds = drawnBounds(grid)
  if (!bounds) return grid
  const { left, top, right, bottom } = bounds
  return cropped(grid, { left, top, width: allowedSide(right - left + 1), height: allowedSide(bottom - top + 1) })
}

/** With one empty square all round to draw into, if the limit leaves room. */
export function withMargin(grid: EditorGrid): EditorGrid {
  const tight = trimmed(grid)
  if (Math.max(tight.width, tight.height) + 2 > MAX_SIDE) return tight
  return cropped(tight, { left: -1, top: -1, width: tight.width + 2, height: tight.height + 2 })
}

export function turnedClockwise(grid: EditorGrid): EditorGrid {
  return copied(grid, grid.height, grid.width, (x, y) => [y, grid.height - 1 - x])
}

export function mirrored(grid: EditorGrid): EditorGrid {
  return copied(grid, grid.width, grid.height, (x, y) => [grid.width - 1 - x, y])
}

export function flipped(grid: EditorGrid): EditorGrid {
  return copied(grid, grid.width, grid.height, (x, y) => [x, grid.height - 1 - y])
}

/** The squares of a straight stroke, so that a fast drag leaves no holes. */
export function lineBetween({ width }: EditorGrid, from: number, to: number): number[] {
  const [x, y] = [from % width, Math.floor(from / width)]
  const [dx, dy] = [(to % width) - x, Math.floor(to / width) - y]
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1)
  return Array.from(
    { length: steps + 1 },
    (_, step) => Math.round(y + (dy * step) / steps) * width + Math.round(x + (dx * step) / steps),
  )
}

export function rectangleBetween({ width }: EditorGrid, from: number, to: number, hollow: boolean): number[] {
  const [left, right] = [from % width, to % width].sort((a, b) => a - b)
  const [top, bottom] = [Math.floor(from / width), Math.floor(to / width)].sort((a, b) => a - b)
  const squares: number[] = []
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      if (!hollow || x === left || x === right || y === top || y === bottom) squares.push(y * width + x)
    }
  }
  return squares
}

/** The squares that are joined to `start` by squares just like it. */
export function areaAround({ width, cells }: EditorGrid, start: number): number[] {
  const area = new Set([start])
  for (const cell of area) {
    const x = cell % width
    for (const next of [x > 0 ? cell - 1 : cell, x < width - 1 ? cell + 1 : cell, cell - width, cell + width]) {
      if (cells[next] === cells[start]) area.add(next)
    }
  }
  return [...area]
}

function allowedSide(length: number): number {
  return Math.min(MAX_SIDE, Math.max(MIN_SIDE, length))
}

/** Along one axis: the grid's new length, and how far the drawing from `first` to `last` moves on it. */
function slide(length: number, first: number, last: number, step: number): [length: number, moved: number] {
  if (first + step < 0) return [length + 1, 0]
  return [Math.max(length, last + step + 1), step]
}

function copied(
  grid: EditorGrid,
  width: number,
  height: number,
  sourceOf: (x: number, y: number) => [x: number, y: number],
): EditorGrid {
  const cells = Uint8Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = sourceOf(cell % width, Math.floor(cell / width))
    return grid.cells[y * grid.width + x]
  })
  return { width, height, cells }
}

/** The first and last columns and rows that hold anything. */
export function drawnBounds({
  width,
  height,
  cells,
}: EditorGrid): Record<'left' | 'top' | 'right' | 'bottom', number> | undefined {
  const bounds = { left: width, top: height, right: -1, bottom: -1 }
  cells.forEach((flags, cell) => {
    if (flags === 0) return
    bounds.left = Math.min(bounds.left, cell % width)
    bounds.right = Math.max(bounds.right, cell % width)
    bounds.bottom = Math.floor(cell / width)
    bounds.top = Math.min(bounds.top, bounds.bottom)
  })
  return bounds.right < 0 ? undefined : bounds
}
