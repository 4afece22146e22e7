import type { EditorGrid } from '@shared/games/sokoban/editor-grid'

export const SYMMETRIES = ['none', 'leftRight', 'topBottom', 'bothMirrors', 'halfTurn', 'quarterTurn'] as const
export type Symmetry = (typeof SYMMETRIES)[number]

type Point = [x: number, y: number]

/** Where else a point is drawn, measured from the centre. */
const IMAGES: Record<Symmetry, (x: number, y: number) => Point[]> = {
  none: () => [],
  leftRight: (x, y) => [[-x, y]],
  topBottom: (x, y) => [[x, -y]],
  bothMirrors: (x, y) => [
    [-x, y],
    [x, -y],
    [-x, -y],
  ],
  halfTurn: (x, y) => [[-x, -y]],
  quarterTurn: (x, y) => [
    [-y, x],
    [-x, -y],
    [y, -x],
  ],
}

/**
 * The middle of the grid, in squares from its top left corner. A quarter turn needs the middle of a square or a corner,
 * so its centre may be half a square higher.
 */
export function centreOf({ width, height }: EditorGrid, symmetry: Symmetry): Point {
  return [width / 2, (height - (symmetry === 'quarterTurn' ? (width + height) % 2 : 0)) / 2]
}

/** The squares, and those of their images that are on the grid. */
export function withImages(grid: EditorGrid, squares: readonly number[], symmetry: Symmetry): number[] {
  const { width, height } = grid
  const [centreX, centreY] = centreOf(grid, symmetry).map((middle) => middle - 0.5)
  const images = squares
    .flatMap((cell) => IMAGES[symmetry]((cell % width) - centreX, Math.floor(cell / width) - centreY))
    .map(([x, y]) => [centreX + x, centreY + y])
    .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
  return [...squares, ...images.map(([x, y]) => y * width + x)]
}
