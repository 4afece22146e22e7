// What the network sees of one packed column and the two beside it. Left and right are alike.
import {
  ALIGNMENT_ROWS,
  HEIGHT_ROWS,
  KINDS,
  NEAREST_ROWS,
  PLACE_ROWS,
  PRESENCE_ROWS,
  PROSPECT_ROWS,
  RING_ROWS,
  STEP_ROWS,
} from '../shape'
import { Terms } from './vectors'

export const COLUMN_BYTES = 20
const MAIN_CODE = 1
/** Four bits for each of the lowest sixteen rows. The higher a row, the wider its band. */
const BAND_OF_ROW: u64 = 0x7777766655443210

export function summaryOf(column: usize): i32 {
  return load<i32>(column, 16)
}

export function kindOf(code: i32): i32 {
  return min(code, KINDS) - 1
}

export function listFeatures(column: usize, features: Terms): void {
  const left = column - COLUMN_BYTES
  const right = column + COLUMN_BYTES
  const height = heightOf(column)
  const main = rowsOfCode(column, MAIN_CODE)
  const mainOnLeft = rowsOfCode(left, MAIN_CODE)
  const mainOnRight = rowsOfCode(right, MAIN_CODE)
  features.length = 0
  features.push(HEIGHT_ROWS + min(height, 16))
  features.push(STEP_ROWS + stepTo(left, height))
  features.push(STEP_ROWS + stepTo(right, height))

  // The two colours that are gathered matter in a column that lacks them too.
  for (let codes = (summaryOf(column) & 0x3ff) | 0b110; codes != 0; codes &= codes - 1) {
    const code = ctz(codes)
    const kind = kindOf(code)
    const own = rowsOfCode(column, code)
    const onLeft = rowsOfCode(left, code)
    const onRight = rowsOfCode(right, code)
    const presence = pair(presenceIn(left, onLeft), presenceIn(right, onRight))
    features.push(PRESENCE_ROWS + (kind * 5 + min(popcnt(own), 4)) * 6 + presence)
    if (kind < 2 && own != 0) {
      listAlignment(kind, own, onLeft, features)
      listAlignment(kind, own, onRight, features)
    }
    for (let tiles = own; tiles != 0; tiles &= tiles - 1)
      listTile(kind, ctz(tiles), own, onLeft, onRight, main, features)
    if (kind > 0 && own != 0) {
      listProspects(
        own,
        main,
        rowsInReach(onLeft, mainOnLeft),
        rowsInReach(onRight, mainOnRight),
        onLeft | onRight,
        features,
      )
    }
  }
}

/** How far the lowest and the highest tile of a colour are from those of the next column. */
function listAlignment(kind: i32, own: i32, beside: i32, features: Terms): void {
  if (beside == 0) return
  features.push(ALIGNMENT_ROWS + kind * 26 + difference(ctz(own), ctz(beside)))
  features.push(ALIGNMENT_ROWS + kind * 26 + 13 + difference(clz(own), clz(beside)))
}

/** A tile has three features: where its colour is in the ring round it, its place, and where its colour is nearest. */
function listTile(kind: i32, row: i32, own: i32, left: i32, right: i32, main: i32, features: Terms): void {
  const leftThree = ((left << 1) >> row) & 7
  const rightThree = ((right << 1) >> row) & 7
  const vertical = (((own << 1) >> row) & 1) | ((own >> row) & 2)
  features.push(RING_ROWS + (kind * 4 + vertical) * 36 + pair(leftThree, rightThree))

  const sides = ((leftThree & 2) + (rightThree & 2)) >> 1
  const joins = sides > 0 ? sides + 1 : i32(vertical != 0)
  const zone = zoneOf(row, main)
  const band = i32(BAND_OF_ROW >> (min(row, 15) * 4)) & 7
  features.push(PLACE_ROWS + ((kind == 0 ? 0 : kind * 4 - 3 + zone) * 8 + band) * 4 + joins)

  const others = own & ~(1 << row)
  const distance = min(distanceUp(others, row), distanceDown(others, row))
  const inColumn = others == 0 ? 0 : distance > 4 ? 4 : min(distance, 3)
  features.push(
    NEAREST_ROWS +
      ((kind < 2 ? kind : 2 + zone) * 5 + inColumn) * 55 +
      pair(nearestOf(left, row), nearestOf(right, row)),
  )
}

/** Whether each tile could meet its colour while the main colour stays, and how far it can fall. */
function listProspects(own: i32, main: i32, leftReach: i32, rightReach: i32, beside: i32, features: Terms): void {
  for (let tiles = own; tiles != 0; tiles &= tiles - 1) {
    const row = ctz(tiles)
    const tile = 1 << row
    const reach = reachOf(row, main)
    const sides = pair(min(popcnt(reach & leftReach), 2), min(popcnt(reach & rightReach), 2))
    const others = own & ~tile
    const inColumn =
      distanceUp(others, row) < distanceUp(main, row) || distanceDown(others, row) < distanceDown(main, row)
    const isJoined = ((beside | (own << 1) | (own >> 1)) & tile) != 0
    const fall = zoneOf(row, main) * 5 + min(popcnt(reach) - 1, 4)
    features.push(PROSPECT_ROWS + ((fall * 6 + sides) * 2 + i32(inColumn)) * 2 + i32(isJoined))
  }
}

/** The rows that a tile can be in while the main colour stays. */
function reachOf(row: i32, main: i32): i32 {
  return (2 << row) - (1 << popcnt(main & ((1 << row) - 1)))
}

function rowsInReach(rows: i32, main: i32): i32 {
  let reach = 0
  for (let tiles = rows; tiles != 0; tiles &= tiles - 1) reach |= reachOf(ctz(tiles), main)
  return reach
}

/** In a column without the main colour, above it, under it, or between its tiles. */
function zoneOf(row: i32, main: i32): i32 {
  return i32(main >> row != 0) * 2 + i32((main & ((1 << row) - 1)) != 0)
}

/** 0 for none; otherwise 5 plus the way to the nearest of `rows`, up to four rows down or up. */
function nearestOf(rows: i32, row: i32): i32 {
  const up = distanceUp(rows, row)
  const down = distanceDown(rows, row)
  return select(0, select(5 + min(up, 4), 5 - min(down, 4), up <= down), rows == 0)
}

function distanceUp(rows: i32, row: i32): i32 {
  return ctz(rows >> row)
}

function distanceDown(rows: i32, row: i32): i32 {
  return clz(rows << (31 - row))
}

function presenceIn(column: usize, rows: i32): i32 {
  return i32(summaryOf(column) != 0) + i32(rows != 0)
}

function stepTo(column: usize, height: i32): i32 {
  return summaryOf(column) == 0 ? 13 : difference(height, heightOf(column))
}

/** From 0 to 12. */
function difference(a: i32, b: i32): i32 {
  return 6 + max(-6, min(6, a - b))
}

/** Numbers the unordered pairs. */
function pair(a: i32, b: i32): i32 {
  const high = max(a, b)
  return ((high * (high + 1)) >> 1) + min(a, b)
}

function heightOf(column: usize): i32 {
  return popcnt(load<i32>(column) | load<i32>(column, 4) | load<i32>(column, 8) | load<i32>(column, 12))
}

function rowsOfCode(column: usize, code: i32): i32 {
  return (
    (load<i32>(column) ^ ((code & 1) - 1)) &
    (load<i32>(column, 4) ^ (((code >> 1) & 1) - 1)) &
    (load<i32>(column, 8) ^ (((code >> 2) & 1) - 1)) &
    (load<i32>(column, 12) ^ ((code >> 3) - 1))
  )
}
