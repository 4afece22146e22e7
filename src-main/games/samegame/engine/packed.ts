import type { Grid } from '@shared/game'
import { EMPTY } from '../regions'

/**
 * A packed board is a run of columns in an Int32Array, left to right. A column is four bit planes, in which bit r
 * belongs to the tile in row r from the bottom, and then a summary of its colours. A tile's four bits spell its colour's code.
 */
export const COLUMN_WORDS = 5
/** The word with a bit for each code in the column, and `SEVERAL` bits higher for each that it holds more than once. */
export const SUMMARY = 4
export const SEVERAL = 10
export const CODE_COUNT = 10
export const CODE_BITS = 2 ** CODE_COUNT - 1
/** Keeps every plane a small integer to the JavaScript engine. */
export const MAX_PACKED_HEIGHT = 30

/** Colours are coded by rank, from the one most worth gathering. */
export const MAIN_CODE = 1
export const SECOND_CODE = 2

const HALF_BITS = 15
const HALF_MASK = 2 ** HALF_BITS - 1
const BIT_COUNTS = new Uint8Array(2 ** HALF_BITS)
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1)

export function countBits(bits: number): number {
  return bits > HALF_MASK ? BIT_COUNTS[bits & HALF_MASK] + BIT_COUNTS[bits >> HALF_BITS] : BIT_COUNTS[bits]
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

export function fitsPacked({ width, height, cells }: Grid): boolean {
  return cells.subarray(0, Math.max(0, height - MAX_PACKED_HEIGHT) * width).every((colour) => colour === EMPTY)
}

/** Packs a settled grid that fits, coding its colours by their place in `ranking`. */
export function pack({ width, height, cells }: Grid, ranking: readonly number[]): Int32Array {
  const columns = cells.subarray(cells.length - width).filter((colour) => colour !== EMPTY).length
  const board = new Int32Array(columns * COLUMN_WORDS)
  for (let x = 0; x < columns; x++) {
    const at = x * COLUMN_WORDS
    for (let row = 0; row < height; row++) {
      const colour = cells[(height - 1 - row) * width + x]
      if (colour === EMPTY) break
      const code = MAIN_CODE + ranking.indexOf(colour)
      for (let plane = 0; plane < SUMMARY; plane++) board[at + plane] |= ((code >> plane) & 1) << row
      board[at + SUMMARY] |= 1 << (board[at + SUMMARY] & (1 << code) ? code + SEVERAL : code)
    }
  }
  return board
}

export function occupiedRows(board: Int32Array, at: number): number {
  return board[at] | board[at + 1] | board[at + 2] | board[at + 3]
}

/** The rows in which two columns hold different things. */
export function unlikeRows(board: Int32Array, at: number, other: number): number {
  return (
    (board[at] ^ board[other]) |
    (board[at + 1] ^ board[other + 1]) |
    (board[at + 2] ^ board[other + 2]) |
    (board[at + 3] ^ board[other + 3])
  )
}

/** The rows whose tile has one of its own colour directly above. */
export function rowsLikeAbove(board: Int32Array, at: number): number {
  const a = board[at]
  const b = board[at + 1]
  const c = board[at + 2]
  const d = board[at + 3]
  return (a | b | c | d) & ~((a ^ (a >> 1)) | (b ^ (b >> 1)) | (c ^ (c >> 1)) | (d ^ (d >> 1)))
}

export function rowsOfCode(board: Int32Array, at: number, code: number): number {
  return (
    (board[at] ^ ((code & 1) - 1)) &
    (board[at + 1] ^ (((code >> 1) & 1) - 1)) &
    (board[at + 2] ^ (((code >> 2) & 1) - 1)) &
    (board[at + 3] ^ ((code >> 3) - 1))
  )
}

export function codeAt(board: Int32Array, at: number, row: number): number {
  return (
    ((board[at] >> row) & 1) |
    (((board[at + 1] >> row) & 1) << 1) |
    (((board[at + 2] >> row) & 1) << 2) |
    (((board[at + 3] >> row) & 1) << 3)
  )
}

export function hashColumn(board: Int32Array, at: number, salt: number): number {
  const low = Math.imul(salt ^ board[at] ^ (board[at + 1] << 15) ^ (board[at + 1] >>> 17), 0x9e3779b1)
  const all = Math.imul(low ^ (low >>> 15) ^ board[at + 2] ^ (board[at + 3] << 15) ^ (board[at + 3] >>> 17), 0x85ebca6b)
  return all ^ (all >>> 13)
}

export function copyColumn(source: Int32Array, from: number, target: Int32Array, to: number): void {
  target[to] = source[from]
  target[to + 1] = source[from + 1]
  target[to + 2] = source[from + 2]
  target[to + 3] = source[from + 3]
  target[to + SUMMARY] = source[from + SUMMARY]
}

/** Takes `rows`, which all hold `code`, out of a column, and lets the tiles above them fall. */
export function removeRows(board: Int32Array, at: number, rows: number, code: number): void {
  for (let left = rows; left !== 0;) {
    const top = 32 - Math.clz32(left)
    const bottom = 32 - Math.clz32(~left & ((1 << top) - 1))
    const below = (1 << bottom) - 1
    board[at] = (board[at] & below) | ((board[at] >> top) << bottom)
    board[at + 1] = (board[at + 1] & below) | ((board[at + 1] >> top) << bottom)
    board[at + 2] = (board[at + 2] & below) | ((board[at + 2] >> top) << bottom)
    board[at + 3] = (board[at + 3] & below) | ((board[at + 3] >> top) << bottom)
    left &= below
  }
  const kept = rowsOfCode(board, at, code)
  if (kept === 0) board[at + SUMMARY] &= ~(1 << code)
  if ((kept & (kept - 1)) === 0) board[at + SUMMARY] &= ~(1 << (code + SEVERAL))
}
