import type { Grid } from '@shared/game'
import { countColours, isInRegion } from '../regions'

/** Below this many tiles, chance alone makes stripes and rare colours. */
const MIN_TILES_TO_TEST = 150

/** Whether a full board looks like a random one: no rare colour, no stripes, and enough lone tiles. */
export function looksRandom(grid: Grid, colours: number): boolean {
  const { width, cells } = grid
  const rarest = Math.min(...countColours(grid).slice(1, colours + 1))
  if (cells.length < MIN_TILES_TO_TEST) return rarest >= 2
  const share = (test: (cell: number) => boolean): number => cells.filter((_, cell) => test(cell)).length / cells.length
  const mostAlike = 1 / colours + 0.3
  return (
    rarest >= cells.length / colours / 3 &&
    share((cell) => cell % width > 0 && cells[cell] === cells[cell - 1]) < mostAlike &&
    share((cell) => cells[cell] === cells[cell - width]) < mostAlike &&
    share((cell) => !isInRegion(grid, cell)) >= (1 - 1 / colours) ** 4 / 3
  )
}
