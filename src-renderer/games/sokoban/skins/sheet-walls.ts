import type { Margins, SheetDescription, SheetLayout, TilePlace } from '@shared/games/sokoban/skins'
import type { Corner, WallsAround } from '../drawing/skin'
import { CORNERS } from '../drawing/skins/walls'
import { cutOutFloor, trimWall } from './cut-out'
import { TILES, type Pixels } from './sheet-pixels'
import { blank, type TileCutter } from './sheet-tiles'

/** What a sheet's walls are put together from. Lengths are in the pixels of its tiles as cut. */
export interface WallParts extends Record<'lone' | 'horizontal' | 'vertical' | 'crossing', OffscreenCanvas> {
  /** Stands in for the crossing in a corner where four walls meet. */
  block: OffscreenCanvas
  /** Whole tiles, by the sides on which they join other walls. */
  joins: Partial<Record<string, OffscreenCanvas>>
  cap?: { tile: OffscreenCanvas; x: number; y: number }
  /** A wall has three bands each way, which part at these. The middle one may be empty. */
  cutsX: [number, number]
  cutsY: [number, number]
  margins?: Margins
}

const BANDS = [-1, 0, 1]
const SIDES = Object.entries({ u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] })

/** With no description, walls are cut in four, and their margins are found by the floor's colour. */
export function guessedWalls(tiles: TileCutter, { cutX, cutY }: SheetLayout, floor: Pixels): WallParts {
  const wall = (place: TilePlace, across: boolean, down: boolean): OffscreenCanvas =>
    tiles.cut(place, (tile) => trimWall(tile, floor, { across, down }))
  const [x, y] = [Math.round((tiles.width * cutX) / 100), Math.round((tiles.height * cutY) / 100)]
  return {
    lone: wall(TILES.lone, false, false),
    horizontal: wall(TILES.horizontal, true, false),
    vertical: wall(TILES.vertical, false, true),
    crossing: wall(TILES.crossing, true, true),
    // Where four walls meet nothing is trimmed, in case the cap is missing or too small.
    block: tiles.cut(TILES.crossing),
    joins: {},
    cap: {
      tile: tiles.cut(TILES.cap, (tile) => cutOutFloor(tile, floor)),
      x: Math.round(tiles.width / 2),
      y: Math.round(tiles.height / 2),
    },
    cutsX: [x, x],
    cutsY: [y, y],
  }
}

export function describedWalls(tiles: TileCutter, description: SheetDescription, floor: Pixels): WallParts {
  const { cap, edge, margins } = description
  const cutsOf = (depth: number, side: number): [number, number] => [
    Math.min(depth, side >> 1),
    Math.max(side - depth, side >> 1),
  ]
  const crossing = tiles.cut(description.crossing)
  return {
    lone: tiles.cut(description.lone),
    horizontal: tiles.cut(description.horizontal),
    vertical: tiles.cut(description.vertical),
    crossing,
    block: crossing,
    joins: Object.fromEntries(Object.entries(description.joins).map(([join, place]) => [join, tiles.cut(place)])),
    cap: cap && {
      tile: tiles.cut(cap.place, (tile) => cutOutFloor(tile, floor)),
      x: tiles.across(cap.x),
      y: tiles.down(cap.y),
    },
    cutsX: cutsOf(tiles.across(edge), tiles.width),
    cutsY: cutsOf(tiles.down(edge), tiles.height),
    margins: {
      left: tiles.across(margins.left),
      top: tiles.down(margins.top),
      right: tiles.across(margins.right),
      bottom: tiles.down(margins.bottom),
    },
  }
}

export function joinWall(parts: WallParts, walls: WallsAround, floorCorners: readonly Corner[]): OffscreenCanvas {
  const { cap, margins, lone } = parts
  const { width, height } = lone
  const context = blank(width, height)
  const whole = parts.joins[SIDES.map(([side, [dx, dy]]) => (walls(dx, dy) ? side : '')).join('')]
  const [xs, ys] = [
    [0, ...parts.cutsX, width],
    [0, ...parts.cutsY, height],
  ]
  for (const [row, dy] of BANDS.entries()) {
    for (const [column, dx] of BANDS.entries()) {
      const area = [xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]] as const
      context.drawImage(whole ?? tileOfBand(parts, walls, dx, dy), ...area, ...area)
    }
  }
  for (const [dx, dy] of CORNERS) {
    if (walls(dx, 0) && walls(0, dy) && walls(dx, dy)) {
      if (cap) context.drawImage(cap.tile, cap.x - (dx < 0 ? width : 0), cap.y - (dy < 0 ? height : 0))
    } else if (margins && !floorCorners.some(([x, y]) => x === dx && y === dy)) {
      clearMargins(context, margins, walls, [dx, dy])
    }
  }
  return context.canvas
}

/** An outer band runs on if there is a wall on its own side, and a middle band if there is one on either. */
function tileOfBand(parts: WallParts, walls: WallsAround, dx: number, dy: number): OffscreenCanvas {
  const across = dx ? walls(dx, 0) : walls(-1, 0) || walls(1, 0)
  const down = dy ? walls(0, dy) : walls(0, -1) || walls(0, 1)
  if (across && down) return dx && dy && walls(dx, dy) ? parts.block : parts.crossing
  return across ? parts.horizontal : down ? parts.vertical : parts.lone
}

/** Clears the floor that is painted round a quarter of a wall which faces out of the level. */
function clearMargins(
  context: OffscreenCanvasRenderingContext2D,
  margins: Margins,
  walls: WallsAround,
  [dx, dy]: Corner,
): void {
  const { width, height } = context.canvas
  const clear = (across: number, down: number): void =>
    context.clearRect(dx < 0 ? 0 : width - across, dy < 0 ? 0 : height - down, across, down)
  const [across, down] = [dx < 0 ? margins.left : margins.right, dy < 0 ? margins.top : margins.bottom]
  clear(across, walls(dx, 0) ? down : Math.ceil(height / 2))
  if (!walls(0, dy)) clear(Math.ceil(width / 2), down)
}
