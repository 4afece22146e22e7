import { fitPlacement, type Placement } from '../drawing/painter'
import type { Sheet } from '@shared/games/sokoban/sheet'

/** In CSS pixels. A sheet that would need smaller squares scrolls instead. */
const SMALLEST_TILE = 14
const LARGEST_TILE = 96

interface Canvas {
  width: number
  height: number
  ratio: number
}

/** How far a sheet larger than the canvas is scrolled, in device pixels. */
export interface Scroll {
  x: number
  y: number
}

export function placeSheet(sheet: Sheet, canvas: Canvas, scroll: Scroll): Placement {
  const tile = Math.max(
    fitPlacement(sheet, canvas, LARGEST_TILE * canvas.ratio).tile,
    Math.round(SMALLEST_TILE * canvas.ratio),
  )
  const start = (spare: number, scrolled: number): number =>
    Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, -scrolled)))
  return {
    tile,
    left: start(canvas.width - tile * sheet.width, scroll.x),
    top: start(canvas.height - tile * sheet.height, scroll.y),
  }
}

/** The least scroll from `placement` that shows the whole of a cell. */
export function scrollToShow(cell: number, sheet: Sheet, canvas: Canvas, { tile, left, top }: Placement): Scroll {
  const along = (index: number, scrolled: number, length: number): number =>
    Math.min(index * tile, Math.max(scrolled, (index + 1) * tile - length))
  return {
    x: along(cell % sheet.width, -left, canvas.width),
    y: along(Math.floor(cell / sheet.width), -top, canvas.height),
  }
}
