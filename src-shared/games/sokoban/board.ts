import type { Grid } from '../../game'
import { flagsOfSymbol, offsets, PLAYER, ROOM, symbolOfFlags, WALL } from './squares'

/** Lays out XSB rows as a grid, with the room around the first player marked. Any drawing will do, playable or not. */
export function gridOfRows(rows: readonly string[]): Grid {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  const cells = new Uint8Array(width * rows.length)
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) cells[y * width + x] = flagsOfSymbol(row[x])
  })
  const grid = { width, height: rows.length, cells }
  markRoom(grid)
  return grid
}

export function rowsOfGrid({ width, height, cells }: Grid): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), symbolOfFlags)
      .join('')
      .trimEnd(),
  )
}

/** The first player's cell, or -1. */
export function playerCell(cells: Uint8Array): number {
  return cells.findIndex((flags) => (flags & PLAYER) !== 0)
}

export function isOnEdge({ width, height }: Grid, cell: number): boolean {
  const x = cell % width
  return x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1)
}

function markRoom(grid: Grid): void {
  const { cells } = grid
  const player = playerCell(cells)
  if (player < 0) return
  const steps = offsets(grid.width)
  const open = [player]
  cells[player] |= ROOM
  while (open.length > 0) {
    const cell = open.pop()!
    if (isOnEdge(grid, cell)) continue
    for (let direction = 0; direction < steps.length; direction++) {
      const next = cell + steps[direction]
      if (cells[next] & (WALL | ROOM)) continue
      cells[next] |= ROOM
      open.push(next)
    }
  }
}
