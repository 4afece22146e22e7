import {
  MAX_TILES_ACROSS,
  MIN_TILE_PIXELS,
  MIN_TILES,
  type SheetLayout,
  type TilePlace,
} from '@shared/games/sokoban/skins'
import {
  difference,
  meanOverTile,
  SAME_COLOUR,
  SAMPLES,
  sampleTile,
  TILES,
  tileSize,
  type Pixels,
  type TileGrid,
} from './sheet-pixels'
import { facingsDrawn } from './sheet-players'

export type WholeLayout = SheetLayout & TileGrid

const LEAST_SQUARENESS = 0.6
/** How much better another grid must suit the pieces to displace the usual one, or the one that was stored. */
const CLEAR_LEAD = 0.15
/** A difference of colour counts no more than this, so that faint pieces weigh as much as bold ones. */
const PLAIN_DIFFERENCE = 8 * SAME_COLOUR

/** The layout that a sheet most likely has, or `undefined` if no grid of tiles fits it. */
export function guessLayout(sheet: Pixels): WholeLayout | undefined {
  const grid = likeliest(sheet, allGrids(sheet), MIN_TILES)
  return grid && layoutOn(sheet, grid)
}

export function layoutOn(sheet: Pixels, grid: TileGrid): WholeLayout {
  return { ...grid, cutX: 50, cutY: 50, facing: facingsDrawn(sheet, grid) > 1 }
}

/** The grid of a sheet that the player says has this many tiles across. */
export function gridAcross(sheet: Pixels, columns: number): TileGrid {
  const nearest = { columns, rows: Math.max(MIN_TILES, Math.round((sheet.height * columns) / sheet.width)) }
  return likeliest(sheet, gridsAcross(sheet, columns), columns) ?? nearest
}

/** A layout stored without its rows may hold a wrong guess of the columns too. Its columns are kept unless another grid fits clearly better. */
export function completeLayout(sheet: Pixels, stored: SheetLayout): WholeLayout {
  if (stored.rows) return { ...stored, rows: stored.rows }
  const grid = likeliest(sheet, [gridAcross(sheet, stored.columns), ...allGrids(sheet)], stored.columns)!
  return { ...stored, ...grid, facing: grid.columns === stored.columns ? stored.facing : facingsDrawn(sheet, grid) > 1 }
}

function allGrids(sheet: Pixels): TileGrid[] {
  const counts = Array.from({ length: MAX_TILES_ACROSS - MIN_TILES + 1 }, (_, more) => MIN_TILES + more)
  return counts.flatMap((columns) => gridsAcross(sheet, columns))
}

function gridsAcross(sheet: Pixels, columns: number): TileGrid[] {
  if (sheet.width % columns !== 0 || sheet.width / columns < MIN_TILE_PIXELS) return []
  const grids = []
  for (let rows = MIN_TILES; rows <= sheet.height / MIN_TILE_PIXELS; rows++) {
    if (sheet.height % rows === 0 && squareness(sheet, { columns, rows }) >= LEAST_SQUARENESS)
      grids.push({ columns, rows })
  }
  return grids
}

function squareness(sheet: Pixels, grid: TileGrid): number {
  const { width, height } = tileSize(sheet, grid)
  return Math.min(width, height) / Math.max(width, height)
}

function likeliest(sheet: Pixels, grids: TileGrid[], favouredColumns: number): TileGrid | undefined {
  const scored = grids.map((grid) => {
    const leads = Number(grid.columns === favouredColumns) + Number(squareness(sheet, grid) === 1)
    return { grid, score: piecesFit(sheet, grid) + leads * CLEAR_LEAD }
  })
  return scored.sort((one, other) => other.score - one.score).at(0)?.grid
}

/**
 * On the true grid, each piece stands in the middle of the tile that the format gives it. Lines in the picture are no
 * guide, since floorboards and bricks have their own.
 */
function piecesFit(sheet: Pixels, grid: TileGrid): number {
  const floor = sampleTile(sheet, grid, TILES.floor)
  const goal = sampleTile(sheet, grid, TILES.goal, floor)
  const fit = (place: TilePlace, ground: Pixels): number => centredness(sampleTile(sheet, grid, place, ground), ground)
  const fits = [
    fit(TILES.player, floor),
    fit(TILES.box, floor),
    fit(TILES.goal, floor),
    fit(TILES.playerOnGoal, goal),
    fit(TILES.boxOnGoal, goal),
  ]
  return fits.reduce((sum, each) => sum + each) / fits.length
}

/** From -1 to 1: how much more a tile differs from its ground in its middle than along its rim. */
function centredness(tile: Pixels, ground: Pixels): number {
  const changeWithin = (least: number, most: number): number => {
    const isWithin = (point: number): number => Number(depthOf(point) >= least && depthOf(point) < most)
    const change = meanOverTile(
      (point) => isWithin(point) * Math.min(PLAIN_DIFFERENCE, difference(tile, point, ground)),
    )
    return change / meanOverTile(isWithin)
  }
  const [rim, middle] = [changeWithin(0, 1), changeWithin(SAMPLES / 4, SAMPLES)]
  return (middle - rim) / (middle + rim + SAME_COLOUR)
}

/** How many points lie between a point of a sampled tile and its nearest edge. */
function depthOf(point: number): number {
  const [x, y] = [point % SAMPLES, Math.floor(point / SAMPLES)]
  return Math.min(x, y, SAMPLES - 1 - x, SAMPLES - 1 - y)
}
