// Evaluates the boards that are one move from a given one. A move changes few columns, and most boards of a beam share
// them, so what a column adds to the board's layer is cached, and so is what a move changes there.
import { MARGIN, MAX_COLUMNS } from '../shape'
import { COLUMN_BYTES, summaryOf } from './features'
import { countRow, encodeColumn, outputsOf } from './layers'
import { add, addAndSubtract, Terms, VECTOR_BYTES, vectors, weightRow } from './vectors'

export { weights } from './vectors'

const CACHE_SIZE = 1 << 12
export const CODE_COUNT = 10

/** The caller writes these: a board between its margins, its tiles of each code, and the columns round a move. */
export const board: usize = heap.alloc((MAX_COLUMNS + 2 * MARGIN) * COLUMN_BYTES)
export const counts: usize = heap.alloc(CODE_COUNT * 4)
export const patch: usize = heap.alloc((MAX_COLUMNS + 2 * MARGIN) * COLUMN_BYTES)
export const outputs: usize = heap.alloc(16)

/** For each column, the sum of those before it. */
const sumsBefore = vectors(MAX_COLUMNS + 2 * MARGIN + 1)
const boardSums = vectors(1)
const childSums = vectors(1)
const features = new Terms()
const active = new Terms()
const columnKeys = heap.alloc(CACHE_SIZE * 4)
const columnSums = vectors(CACHE_SIZE)
const moveKeys = heap.alloc(CACHE_SIZE * 4)
const moveChanges = vectors(CACHE_SIZE)

export function clearCaches(): void {
  memory.fill(columnKeys, 0, CACHE_SIZE * 4)
  memory.fill(moveKeys, 0, CACHE_SIZE * 4)
}

/** `end` is the first column of the right margin. */
export function loadBoard(end: i32): void {
  for (let x = MARGIN; x < end; x++) add(before(x + 1), before(x), sumsOfColumn(board + x * COLUMN_BYTES))
  memory.copy(boardSums, before(end), VECTOR_BYTES)
  for (let code = 1; code < CODE_COUNT; code++) {
    const count = load<i32>(counts + code * 4)
    if (count > 0) add(boardSums, boardSums, weightRow(countRow(code, count)))
  }
}

export function knowsMove(key: i32): bool {
  return load<i32>(moveKeys + entryOf(key) * 4) == (key | 1)
}

/** The move replaces the board's columns from `start` up to `end` with those of the patch, less its first and last. */
export function learnMove(key: i32, start: i32, end: i32, patchColumns: i32): void {
  const change = moveChanges + entryOf(key) * VECTOR_BYTES
  store<i32>(moveKeys + entryOf(key) * 4, key | 1)
  addAndSubtract(change, before(0), before(start), before(end))
  for (let x = 1; x < patchColumns - 1; x++) {
    const column = patch + x * COLUMN_BYTES
    if (summaryOf(column) != 0) add(change, change, sumsOfColumn(column))
  }
}

/** Writes the outputs for the board after a known move, which takes `size` tiles of `code`. */
export function evaluateMove(key: i32, code: i32, size: i32): void {
  const count = load<i32>(counts + code * 4)
  const countAfter = count > size ? weightRow(countRow(code, count - size)) : before(0)
  addAndSubtract(childSums, boardSums, countAfter, weightRow(countRow(code, count)))
  add(childSums, childSums, moveChanges + entryOf(key) * VECTOR_BYTES)
  v128.store(outputs, outputsOf(childSums))
}

function sumsOfColumn(column: usize): usize {
  const key = hashWithNeighbours(column)
  const sums = columnSums + entryOf(key) * VECTOR_BYTES
  const keyAt = columnKeys + entryOf(key) * 4
  if (load<i32>(keyAt) != (key | 1)) {
    store<i32>(keyAt, key | 1)
    encodeColumn(column, features, active, sums)
  }
  return sums
}

function hashWithNeighbours(column: usize): i32 {
  let hash: u64 = 0
  for (let at = column - COLUMN_BYTES; at <= column + COLUMN_BYTES; at += COLUMN_BYTES) {
    hash = (rotl(hash, 29) ^ load<u64>(at) ^ rotl(load<u64>(at, 8), 16)) * 0x9e3779b97f4a7c15
  }
  return i32(hash >> 32)
}

function entryOf(key: i32): i32 {
  return (key >>> 12) & (CACHE_SIZE - 1)
}

/** That of column 0 is always zero. */
function before(x: i32): usize {
  return sumsBefore + x * VECTOR_BYTES
}
