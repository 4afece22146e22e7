import { MARGIN } from './network/shape'
import {
  SUMMARY,
  CODE_BITS,
  CODE_COUNT,
  codeAt,
  COLUMN_WORDS,
  copyColumn,
  countBits,
  hashColumn,
  lowestBit,
  MAX_PACKED_HEIGHT,
  occupiedRows,
  removeRows,
  rowsLikeAbove,
  rowsOfCode,
  unlikeRows,
} from './packed'

/** Goes through the regions of one packed board, and gives the board after each. */
export class Expander {
  /** The tiles of each code on the board. */
  readonly counts = new Int32Array(CODE_COUNT)
  /** The current region's colour and size, and one of its tiles. */
  code = 0
  size = 0
  column = 0
  row = 0

  /** The board lies between two margins, from column `MARGIN` up to `end`. */
  readonly board: Int32Array
  end = MARGIN
  /** The current region's first and last column there. */
  first = MARGIN
  last = MARGIN

  /** By column: a hash of all to its left, its regions not yet given, and the current region. */
  private readonly hashBefore: Int32Array
  private readonly unvisited: Int32Array
  private readonly region: Int32Array

  constructor(private readonly maxColumns: number) {
    const columns = maxColumns + 2 * MARGIN
    this.board = new Int32Array(columns * COLUMN_WORDS)
    this.hashBefore = new Int32Array(columns + 1)
    this.unvisited = new Int32Array(columns)
    this.region = new Int32Array(columns)
  }

  /** The current region's tile, as one number. */
  get move(): number {
    return this.column * MAX_PACKED_HEIGHT + this.row
  }

  /** Takes the board at `from`, which ends at an empty column or after `maxColumns`. */
  load(source: Int32Array, from: number): void {
    const { board, counts, hashBefore, unvisited } = this
    let end = MARGIN
    for (let at = from; end < MARGIN + this.maxColumns && source[at + SUMMARY] !== 0; at += COLUMN_WORDS) {
      copyColumn(source, at, board, end++ * COLUMN_WORDS)
    }
    for (let word = end * COLUMN_WORDS; word < (end + MARGIN) * COLUMN_WORDS; word++) board[word] = 0
    for (let code = 0; code < CODE_COUNT; code++) counts[code] = 0
    for (let x = MARGIN; x < end; x++) {
      const at = x * COLUMN_WORDS
      const likeAbove = rowsLikeAbove(board, at)
      const unlikeBothSides = unlikeRows(board, at, at - COLUMN_WORDS) & unlikeRows(board, at, at + COLUMN_WORDS)
      unvisited[x] = likeAbove | (likeAbove << 1) | (occupiedRows(board, at) & ~unlikeBothSides)
      hashBefore[x + 1] = hashBefore[x] + hashColumn(board, at, Math.imul(x, 0x27d4eb2f))
      for (let codes = board[at + SUMMARY] & CODE_BITS; codes !== 0; codes &= codes - 1) {
        const code = lowestBit(codes)
        counts[code] += countBits(rowsOfCode(board, at, code))
      }
    }
    hashBefore[end + 1] = hashBefore[end + 2] = hashBefore[end]
    this.end = end
    this.column = 0
  }

  /** Moves on to the next region; false when there are no more. */
  nextRegion(): boolean {
    const { board, region, unvisited } = this
    for (let x = this.first; x <= this.last; x++) region[x] = 0
    let start = this.column + MARGIN
    while (start < this.end && unvisited[start] === 0) start++
    if (start === this.end) return false
    const row = lowestBit(unvisited[start])
    const code = codeAt(board, start * COLUMN_WORDS, row)

    // Columns to the left have no unvisited region, so this one spreads only rightwards of `start`.
    let last = start
    let reached = 1 << row
    for (let x = start; x <= last;) {
      const rows = rowsOfCode(board, x * COLUMN_WORDS, code)
      reached |= region[x] | (rows & (region[x - 1] | region[x + 1]))
      for (let before = 0; before !== reached;) {
        before = reached
        reached |= rows & ((reached << 1) | (reached >> 1))
      }
      region[x] = reached
      if (x > start && reached & ~region[x - 1] & rowsOfCode(board, (x - 1) * COLUMN_WORDS, code)) x--
      else if (++x > last && reached & rowsOfCode(board, x * COLUMN_WORDS, code)) last = x
      reached = 0
    }

    let size = 0
    for (let x = start; x <= last; x++) {
      size += countBits(region[x])
      unvisited[x] &= ~region[x]
    }
    this.first = start
    this.last = last
    this.column = start - MARGIN
    this.row = row
    this.code = code
    this.size = size
    return true
  }

  /** A hash of the column at `x` and the two beside it. */
  columnKey(x: number): number {
    return (this.hashBefore[x + 2] - this.hashBefore[x - 1]) | 0
  }

  /** A hash of the current region's place and of the columns that are near enough to be affected by its removal. */
  moveKey(): number {
    const { hashBefore, first, last } = this
    const place = Math.imul(first * 32 + this.row, 0x165667b1)
    return (hashBefore[last + MARGIN + 1] - hashBefore[first - MARGIN] + place) | 0
  }

  /** Writes those columns as they are after the move, and says how many there are. */
  writePatch(patch: Int32Array): number {
    return this.writeColumns(this.first - MARGIN, this.last + MARGIN + 1, patch, 0) / COLUMN_WORDS
  }

  /** Writes the board without the current region, ending it with an empty column if it has become narrower. */
  write(target: Int32Array, at: number): void {
    const to = this.writeColumns(MARGIN, this.end, target, at)
    if (to < at + this.maxColumns * COLUMN_WORDS) target[to + SUMMARY] = 0
  }

  /** Copies the columns from `start` up to `end` as they are after the move, and says where the copy ends. */
  private writeColumns(start: number, end: number, target: Int32Array, at: number): number {
    const { board, region } = this
    let to = at
    for (let x = start; x < end; x++) {
      copyColumn(board, x * COLUMN_WORDS, target, to)
      if (region[x] !== 0) removeRows(target, to, region[x], this.code)
      if (region[x] === 0 || target[to + SUMMARY] !== 0) to += COLUMN_WORDS
    }
    return to
  }
}
