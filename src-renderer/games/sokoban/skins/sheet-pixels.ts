import type { TilePlace } from '@shared/games/sokoban/skins'

export type Pixels = Pick<ImageData, 'width' | 'height' | 'data'>

export interface TileGrid {
  columns: number
  rows: number
}

/** As the common skin format has them. */
export const TILES = {
  floor: [0, 0],
  player: [1, 0],
  box: [2, 0],
  goal: [0, 1],
  playerOnGoal: [1, 1],
  boxOnGoal: [2, 1],
  crossing: [0, 2],
  horizontal: [1, 2],
  cap: [2, 2],
  vertical: [0, 3],
  lone: [1, 3],
} as const

/** Colours this close, summed over their channels, count as the same. */
export const SAME_COLOUR = 12
/** Tiles are compared at this many points each way. */
export const SAMPLES = 24

export function tileSize(sheet: Omit<Pixels, 'data'>, { columns, rows }: TileGrid): Omit<Pixels, 'data'> {
  return { width: Math.floor(sheet.width / columns), height: Math.floor(sheet.height / rows) }
}

/** A tile at `SAMPLES` points each way, as it would look lying on `ground`. */
export function sampleTile(sheet: Pixels, grid: TileGrid, [column, row]: TilePlace, ground?: Pixels): Pixels {
  const { width, height } = tileSize(sheet, grid)
  const data = new Uint8ClampedArray(4 * SAMPLES ** 2)
  for (let point = 0; point < SAMPLES ** 2; point++) {
    const x = Math.floor((column + ((point % SAMPLES) + 0.5) / SAMPLES) * width)
    const y = Math.floor((row + (Math.floor(point / SAMPLES) + 0.5) / SAMPLES) * height)
    const at = 4 * (y * sheet.width + x)
    const opacity = sheet.data[at + 3] / 255
    for (let channel = 0; channel < 4; channel++) {
      const own = channel === 3 ? 255 : sheet.data[at + channel]
      data[4 * point + channel] = opacity * own + (1 - opacity) * (ground?.data[4 * point + channel] ?? 0)
    }
  }
  return { width: SAMPLES, height: SAMPLES, data }
}

export function difference(one: Pixels, onePixel: number, other: Pixels, otherPixel = onePixel): number {
  let total = 0
  for (let channel = 0; channel < 4; channel++) {
    total += Math.abs(one.data[4 * onePixel + channel] - other.data[4 * otherPixel + channel])
  }
  return total
}

/** The mean of a measure over the points of a sampled tile. */
export function meanOverTile(measure: (point: number) => number): number {
  let total = 0
  for (let point = 0; point < SAMPLES ** 2; point++) total += measure(point)
  return total / SAMPLES ** 2
}
