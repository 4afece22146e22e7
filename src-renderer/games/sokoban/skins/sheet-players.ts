import type { TilePlace } from '@shared/games/sokoban/skins'
import { difference, meanOverTile, SAME_COLOUR, sampleTile, TILES, type Pixels, type TileGrid } from './sheet-pixels'

/** The first of two rows of the player facing up, left, down and right; the second is on a goal. */
const FACING_ROW = 4
/** By direction in LuRd order. */
const FACING_COLUMNS = [1, 0, 3, 2]
/** The least share of a tile that a player covers. */
const LEAST_COVER = 0.02
/** A player who has turned covers at least this share of what the standing one does. */
const LEAST_TURNED_COVER = 0.3

/**
 * The tile for the player off a goal and on one, by direction. Sheets leave any of these blank, or use them for other
 * things, and then the nearest tile that does show the player is used. `undefined` if there is none at all.
 */
export function playerPlaces(sheet: Pixels, grid: TileGrid, turns: boolean): (TilePlace | undefined)[][] {
  const { standing, turned } = findPlayers(sheet, grid)
  const anywhere = [...standing, ...turned.flat()].find(Boolean)
  return turned.map((row, onGoal) => row.map((place) => (turns ? place : undefined) ?? standing[onGoal] ?? anywhere))
}

/** For how many directions the sheet has a picture of the player. */
export function facingsDrawn(sheet: Pixels, grid: TileGrid): number {
  return findPlayers(sheet, grid).turned[0].filter(Boolean).length
}

function findPlayers(
  sheet: Pixels,
  grid: TileGrid,
): { standing: (TilePlace | undefined)[]; turned: (TilePlace | undefined)[][] } {
  const floor = sampleTile(sheet, grid, TILES.floor)
  const sample = (place: TilePlace): Pixels => sampleTile(sheet, grid, place, floor)
  const [goal, ...boxes] = [TILES.goal, TILES.box, TILES.boxOnGoal].map(sample)
  const distance = (one: Pixels, other: Pixels): number => meanOverTile((point) => difference(one, point, other))
  const shareUnlike = (tile: Pixels, other: Pixels, otherPoint?: number): number =>
    meanOverTile((point) => Number(difference(tile, point, other, otherPoint) > SAME_COLOUR))
  /** A blank tile is floor, goal or all one colour. */
  const cover = (tile: Pixels): number =>
    Math.min(shareUnlike(tile, floor), shareUnlike(tile, goal), shareUnlike(tile, tile, 0))

  const standing = [TILES.player, TILES.playerOnGoal].map((place) =>
    cover(sample(place)) >= LEAST_COVER ? place : undefined,
  )
  const models = standing.flatMap((place) => (place ? [sample(place)] : []))
  const leastCover = Math.max(LEAST_COVER, models.length > 0 ? LEAST_TURNED_COVER * cover(models[0]) : 0)

  function showsPlayer(place: TilePlace): boolean {
    if (place[1] >= grid.rows) return false
    const tile = sample(place)
    const nearest = (others: Pixels[]): number => Math.min(...others.map((other) => distance(tile, other)))
    return cover(tile) >= leastCover && (models.length === 0 || nearest(models) < nearest(boxes))
  }

  const turned = [FACING_ROW, FACING_ROW + 1].map((row) =>
    FACING_COLUMNS.map((column) => (showsPlayer([column, row]) ? ([column, row] as const) : undefined)),
  )
  return { standing, turned }
}
