import { gridOfRows } from '@shared/games/sokoban/board'
import { BoardPainter } from './painter'
import type { Art } from './skin'

/** Resizes `canvas` to a picture of the level that is sharp when fitted into `width` by `height` CSS pixels. */
export function paintThumbnail(
  canvas: HTMLCanvasElement,
  rows: readonly string[],
  skin: Art,
  { width, height }: { width: number; height: number },
): void {
  const grid = gridOfRows(rows)
  if (grid.cells.length === 0) {
    canvas.width = 0
    return
  }
  const tile = Math.max(1, Math.ceil(devicePixelRatio * Math.min(width / grid.width, height / grid.height)))
  canvas.width = tile * grid.width
  canvas.height = tile * grid.height
  new BoardPainter(canvas.getContext('2d')!).paint({ grid, skin, placement: { tile, left: 0, top: 0 } })
}
