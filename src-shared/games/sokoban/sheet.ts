import type { Grid } from '../../game'
import { gridOfRows, rowsOfGrid } from './board'
import { BOX, GOAL, MAX_SIDE, PLAYER, ROOM, WALL } from './squares'

/** The squared paper that a level is drawn on, margins and all. Never changed in place. */
export type Sheet = Grid

export const TOOLS = ['wall', 'floor', 'box', 'goal', 'player'] as const
export type Tool = (typeof TOOLS)[number]

export const MIN_SIDE = 3

/** What each tool puts on a square, and what it leaves there. */
const INKS: Record<Tool, { puts: number; keeps: number }> = {
  wall: { puts: WALL, keeps: 0 },
  floor: { puts: 0, keeps: 0 },
  box: { puts: BOX, keeps: GOAL },
  goal: { puts: GOAL, keeps: BOX | PLAYER },
  player: { puts: PLAYER, keeps: GOAL },
}

export function sheetOfRows(rows: readonly string[]): Sheet {
  const grid = gridOfRows(rows)
  return resized({ ...grid, cells: grid.cells.map((flags) => flags & ~ROOM) }, grid.width, grid.height)
}

/** Rows of the full width, so that the margins come back. */
export function rowsOfSheet(sheet: Sheet): string[] {
  return rowsOfGrid(sheet).map((row) => row.padEnd(sheet.width))
}

export function sameSheet(one: Sheet, other: Sheet): boolean {
  return (
    one.width === other.width &&
    one.height === other.height &&
    one.cells.every((flags, cell) => flags === other.cells[cell])
  )
}

/** Whether using `tool` here would take its piece away again. */
export function holds(sheet: Sheet, cell: number, tool: Tool): boolean {
  return (sheet.cells[cell] & INKS[tool].puts) !== 0
}

/** There is only one player, who goes to the last of the squares. */
export function drawn(sheet: Sheet, squares: readonly number[], tool: Tool): Sheet {
  const { puts, keeps } = INKS[tool]
  const cells = sheet.cells.map((flags) => (tool === 'player' ? flags & ~PLAYER : flags))
  for (const cell of tool === 'player' ? squares.slice(-1) : squares) cells[cell] = (cells[cell] & keeps) | puts
  return { ...sheet, cells }
}

/** Takes away only what `tool` draws. */
export function lifted(sheet: Sheet, squares: readonly number[], tool: Tool): Sheet {
  const cells = sheet.cells.slice()
  for (const cell of squares) cells[cell] &= ~INKS[tool].puts
  return { ...sheet, cells }
}

/** Adds or cuts at the right and bottom, within the limits. */
export function resized(sheet: Sheet, width: number, height: number): Sheet {
  return copied(sheet, allowedSide(width), allowedSide(height), (x, y) => [x, y])
}

/** Slides the drawing one square. The sheet grows if it must, so that nothing falls off. */
export function shifted(sheet: Sheet, dx: number, dy: number): Sheet {
  const bounds = drawnBounds(sheet)
  if (!bounds) return sheet
  const [width, right] = slide(sheet.width, bounds.left, bounds.right, dx)
  const [height, down] = slide(sheet.height, bounds.top, bounds.bottom, dy)
  return width > MAX_SIDE || height > MAX_SIDE ? sheet : copied(sheet, width, height, (x, y) => [x - right, y - down])
}

/** Without its empty margins. */
export function trimmed(sheet: Sheet): Sheet {
  const bounds = drawnBounds(sheet)
  if (!bounds) return sheet
  const { left, top, right, bottom } = bounds
  return copied(sheet, allowedSide(right - left + 1), allowedSide(bottom - top + 1), (x, y) => [x + left, y + top])
}

/** With one empty square all round to draw into, if the limit leaves room. */
export function withMargin(sheet: Sheet): Sheet {
  const tight = trimmed(sheet)
  if (Math.max(tight.width, tight.height) + 2 > MAX_SIDE) return tight
  return copied(tight, tight.width + 2, tight.height + 2, (x, y) => [x - 1, y - 1])
}

export function turnedClockwise(sheet: Sheet): Sheet {
  return copied(sheet, sheet.height, sheet.width, (x, y) => [y, sheet.height - 1 - x])
}

export function mirrored(sheet: Sheet): Sheet {
  return copied(sheet, sheet.width, sheet.height, (x, y) => [sheet.width - 1 - x, y])
}

export function flipped(sheet: Sheet): Sheet {
  return copied(sheet, sheet.width, sheet.height, (x, y) => [x, sheet.height - 1 - y])
}

/** The squares of a straight stroke, so that a quick hand leaves no holes. */
export function lineBetween({ width }: Sheet, from: number, to: number): number[] {
  const [x, y] = [from % width, Math.floor(from / width)]
  const [dx, dy] = [(to % width) - x, Math.floor(to / width) - y]
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1)
  return Array.from(
    { length: steps + 1 },
    (_, step) => Math.round(y + (dy * step) / steps) * width + Math.round(x + (dx * step) / steps),
  )
}

export function rectangleBetween({ width }: Sheet, from: number, to: number, hollow: boolean): number[] {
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

function allowedSide(length: number): number {
  return Math.min(MAX_SIDE, Math.max(MIN_SIDE, length))
}

/** Along one axis: the sheet's new length, and how far the drawing from `first` to `last` moves on it. */
function slide(length: number, first: number, last: number, step: number): [length: number, moved: number] {
  if (first + step < 0) return [length + 1, 0]
  return [Math.max(length, last + step + 1), step]
}

function copied(
  sheet: Sheet,
  width: number,
  height: number,
  sourceOf: (x: number, y: number) => [x: number, y: number],
): Sheet {
  const cells = Uint8Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = sourceOf(cell % width, Math.floor(cell / width))
    return x >= 0 && y >= 0 && x < sheet.width && y < sheet.height ? sheet.cells[y * sheet.width + x] : 0
  })
  return { width, height, cells }
}

function drawnBounds({ width, height, cells }: Sheet): Record<'left' | 'top' | 'right' | 'bottom', number> | undefined {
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
