import type { Grid } from '@shared/game'
import { centreInRows, regionOutlines, type BoardGeometry } from '../../play/marks/geometry'

/** Where a board lies on its canvas, in whole device pixels. */
export interface Placement {
  left: number
  top: number
  tile: number
  /** The width of the tray's rim. */
  rim: number
}

type Sides = Pick<Grid, 'width' | 'height'>

/** In CSS pixels. */
const RIM = 6
/** No tile takes more than this share of the canvas's height, so that a tiny board is not drawn huge. */
const LARGEST_TILE = 1 / 5

export function place(board: Sides, canvas: Sides & { ratio: number }): Placement {
  const rim = Math.round(RIM * canvas.ratio)
  const fitting = Math.min((canvas.width - 2 * rim) / board.width, (canvas.height - 2 * rim) / board.height)
  const tile = Math.max(1, Math.floor(Math.min(fitting, canvas.height * LARGEST_TILE)))
  return {
    left: Math.floor((canvas.width - tile * board.width) / 2),
    top: Math.floor((canvas.height - tile * board.height) / 2),
    tile,
    rim,
  }
}

export function cellAt(
  board: Sides,
  { left, top, tile }: Placement,
  point: { x: number; y: number },
): number | undefined {
  const [x, y] = [Math.floor((point.x - left) / tile), Math.floor((point.y - top) / tile)]
  return x >= 0 && x < board.width && y >= 0 && y < board.height ? y * board.width + x : undefined
}

/** The top left corner of a cell, from that of the board. */
export function cornerOf(cell: number, boardWidth: number, tile: number): [x: number, y: number] {
  return [(cell % boardWidth) * tile, Math.floor(cell / boardWidth) * tile]
}

export function geometryOf({ width }: Sides, placement: Placement): BoardGeometry {
  return {
    placement,
    centreOf: (cell) => centreInRows(cell, width),
    outlinesOf: (cells) => regionOutlines(cells, width),
    badgeOf({ place: { piece } }) {
      const middle = piece.toSorted((one, other) => one - other)[piece.length >> 1]
      return { ...centreInRows(middle, width), radius: 0.3 }
    },
  }
}
