import type { EditorGrid } from '@shared/games/sokoban/editor-grid'
import { fitPlacement, type Placement } from '../drawing/painter'

/** In CSS pixels. A grid that would need smaller squares scrolls instead. */
const SMALLEST_TILE = 14
const LARGEST_TILE = 96

interface Canvas {
  width: number
  height: number
  ratio: number
}

/** How far a grid larger than the canvas is scrolled, in device pixels. */
export interface Scroll {
  x: number
  y: number
}

export function placeGrid(grid: EditorGrid, canvas: Canvas, scroll: Scroll): Placement {
  const tile = Math.max(
    fitPlacement(grid, canvas, LARGEST_TILE * canvas.ratio).tile,
    Math.round(SMALLEST_TILE * canvas.ratio),
  )
  const start = (spare: number, scrolled: number): number =>
    Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, -scrolled)))
  return {
    tile,
    left: start(canvas.width - tile * grid.width, scroll.x),
    top: start(canvas.height - tile * grid.height, scroll.y),
  }
}

/** The least scroll from `placement` that shows the whole of a cell. */
export function scrollToShow(cell: number, grid: EditorGrid, canvas: Canvas, { tile, left, top }: Placement): Scroll {
  const along = (index: number, scrolled: number, length: number): number =>
    Math.min(index * tile, Math.max(scrolled, (index + 1) * tile - length))
  return {
    x: along(cell % grid.width, -left, canvas.width),
    y: along(Math.floor(cell / grid.width), -top, canvas.height),
  }
}

export function nearestCell(grid: EditorGrid, { tile, left, top }: Placement, x: number, y: number): number {
  const index = (offset: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(offset / tile)))
  return index(y - top, grid.height) * grid.width + index(x - left, grid.width)
}
