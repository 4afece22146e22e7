import type { Size } from '@shared/games/atoms/board'

export interface Point {
  x: number
  y: number
}

/** Where a board sits on its canvas, in whole device pixels. */
export interface Placement extends Size {
  tile: number
  left: number
  top: number
}

/** In tiles. */
export const MARGIN = 0.12

export function place({ width, height }: Size, canvas: Size): Placement {
  const fitting = Math.min(canvas.width / (width + 2 * MARGIN), canvas.height / (height + 2 * MARGIN))
  // An even tile has its middle on a whole pixel, where sprites are copied fastest.
  const tile = Math.max(2, 2 * Math.floor(fitting / 2))
  const left = Math.floor((canvas.width - width * tile) / 2)
  return { width, height, tile, left, top: Math.floor((canvas.height - height * tile) / 2) }
}

export function centreOf(cell: number, { width, tile, left, top }: Placement): Point {
  return { x: left + ((cell % width) + 0.5) * tile, y: top + (Math.floor(cell / width) + 0.5) * tile }
}

export function cellAt({ x, y }: Point, { width, height, tile, left, top }: Placement): number | undefined {
  const [column, row] = [Math.floor((x - left) / tile), Math.floor((y - top) / tile)]
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined
}
