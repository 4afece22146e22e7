import { cropped, type EditorGrid, type Rectangle } from '@shared/games/sokoban/editor-grid'
import { MAX_SIDE, PLAYER } from '@shared/games/sokoban/squares'

/** Squares that lie over a grid, which keeps what they cover. */
export interface Layer {
  under: EditorGrid
  squares: EditorGrid
  left: number
  top: number
}

export function areaOf({ squares: { width, height }, left, top }: Layer): Rectangle {
  return { left, top, width, height }
}

export function areaBetween({ width }: EditorGrid, one: number, other: number): Rectangle {
  const [columns, rows] = [[one % width, other % width], [one, other].map((cell) => Math.floor(cell / width))]
  const [left, top] = [Math.min(...columns), Math.min(...rows)]
  return { left, top, width: Math.max(...columns) - left + 1, height: Math.max(...rows) - top + 1 }
}

/** The cells at the top left and the bottom right. */
export function cornersOf(grid: EditorGrid, { left, top, width, height }: Rectangle): [number, number] {
  return [top * grid.width + left, (top + height - 1) * grid.width + left + width - 1]
}

export function isWithin(grid: EditorGrid, cell: number, { left, top, width, height }: Rectangle): boolean {
  const [x, y] = [(cell % grid.width) - left, Math.floor(cell / grid.width) - top]
  return x >= 0 && y >= 0 && x < width && y < height
}

/** Takes an area off the grid, and leaves floor. */
export function lifted(grid: EditorGrid, area: Rectangle): Layer {
  const layer = { under: grid, squares: cropped(grid, area), left: area.left, top: area.top }
  const floor = { ...layer.squares, cells: new Uint8Array(layer.squares.cells.length) }
  return { ...layer, under: flattened({ ...layer, squares: floor }) }
}

/** There is only one player, so one in the layer replaces any other. */
export function flattened({ under, squares, left, top }: Layer): EditorGrid {
  const hasPlayer = squares.cells.some((flags) => flags & PLAYER)
  const cells = under.cells.map((flags) => (hasPlayer ? flags & ~PLAYER : flags))
  for (let y = 0; y < squares.height; y++) {
    cells.set(squares.cells.subarray(y * squares.width, (y + 1) * squares.width), (top + y) * under.width + left)
  }
  return { ...under, cells }
}

/** Grows the grid wherever the layer overhangs it. At the limit of size, the layer moves back instead. */
export function grownToFit({ under, squares, ...corner }: Layer): Layer {
  const left = between(under.width - MAX_SIDE, MAX_SIDE - squares.width, corner.left)
  const top = between(under.height - MAX_SIDE, MAX_SIDE - squares.height, corner.top)
  const [x, y] = [Math.min(0, left), Math.min(0, top)]
  const width = Math.max(under.width, left + squares.width) - x
  const height = Math.max(under.height, top + squares.height) - y
  return { under: cropped(under, { left: x, top: y, width, height }), squares, left: left - x, top: top - y }
}

/** Moves the layer back on to the grid, which grows only if it is too small to hold it. */
export function movedToFit(layer: Layer): Layer {
  const { under, squares, left, top } = layer
  return grownToFit({
    ...layer,
    left: between(0, under.width - squares.width, left),
    top: between(0, under.height - squares.height, top),
  })
}

function between(least: number, most: number, value: number): number {
  return Math.max(least, Math.min(most, value))
}
