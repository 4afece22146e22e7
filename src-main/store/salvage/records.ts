// Reads rows straight from a database's pages, for those that SQLite can no longer reach from the root of their table.
// The layout is in https://sqlite.org/fileformat.html.
import { firstFreePage, PAGE_BYTES } from '../header'

export type Value = null | number | string | Buffer

const TABLE_LEAF = 0x0d
/** A longer record keeps only its start in its leaf, and the rest in a chain of overflow pages. */
const MOST_LOCAL_BYTES = PAGE_BYTES - 35
const LEAST_LOCAL_BYTES = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23
const OVERFLOW_BYTES = PAGE_BYTES - 4
/** The bytes that a value of each serial type below 12 takes. */
const FIXED_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0]

/** Every well-formed record in the leaves that are in use, of whichever table. */
export function* recordsIn(image: Buffer): Generator<Value[]> {
  const free = freePages(image)
  for (let number = 2; number * PAGE_BYTES <= image.length; number++) {
    const page = pageOf(image, number)
    if (page[0] !== TABLE_LEAF || free.has(number)) continue
    const cells = Math.min(page.readUInt16BE(3), PAGE_BYTES / 4)
    for (let cell = 0; cell < cells; cell++) {
      const record = unlessGarbled(() => valuesOf(payloadOf(image, page.subarray(page.readUInt16BE(8 + 2 * cell)))))
      if (record) yield record
    }
  }
}

/** These still hold the rows that were removed on purpose. */
function freePages(image: Buffer): Set<number> {
  const free = new Set<number>()
  unlessGarbled(() => {
    for (let trunk = firstFreePage(image); trunk > 0 && !free.has(trunk);) {
      const page = pageOf(image, trunk)
      const count = page.readUInt32BE(4)
      if (page[0] === TABLE_LEAF || count > PAGE_BYTES / 4) return
      free.add(trunk)
      for (let index = 0; index < count; index++) free.add(page.readUInt32BE(8 + 4 * index))
      trunk = page.readUInt32BE(0)
    }
  })
  return free
}

function payloadOf(image: Buffer, cell: Buffer): Buffer {
  const [size, rowIdAt] = varintAt(cell, 0)
  const [, start] = varintAt(cell, rowIdAt)
  if (size > image.length) throw new RangeError('The record is longer than the file.')
  const fitting = LEAST_LOCAL_BYTES + ((size - LEAST_LOCAL_BYTES) % OVERFLOW_BYTES)
  const local = size <= MOST_LOCAL_BYTES ? size : fitting <= MOST_LOCAL_BYTES ? fitting : LEAST_LOCAL_BYTES
  const pieces = [cell.subarray(start, start + local)]
  let link = cell.subarray(start + local)
  for (let left = size - local; left > 0; left -= OVERFLOW_BYTES) {
    link = pageOf(image, link.readUInt32BE(0))
    pieces.push(link.subarray(4, 4 + left))
  }
  return Buffer.concat(pieces)
}

function valuesOf(payload: Buffer): Value[] {
  const [headerBytes, firstType] = varintAt(payload, 0)
  const values: Value[] = []
  let end = headerBytes
  for (let at = firstType; at < headerBytes;) {
    const [type, next] = varintAt(payload, at)
    const size = type < 12 ? FIXED_BYTES[type] : Math.floor((type - 12) / 2)
    values.push(valueOf(type, payload.subarray(end, end + size)))
    end += size
    at = next
  }
  if (end !== payload.length) throw new RangeError('The values do not fill the record.')
  return values
}

function valueOf(type: number, bytes: Buffer): Value {
  if (type >= 12) return type % 2 ? bytes.toString() : bytes
  if (type >= 8) return type - 8
  if (type === 7) return bytes.readDoubleBE()
  if (type === 6) return Number(bytes.readBigInt64BE())
  return type === 0 ? null : bytes.readIntBE(0, bytes.length)
}

function varintAt(bytes: Buffer, start: number): [value: number, end: number] {
  let value = 0
  for (let at = start; at < start + 8; at++) {
    const byte = bytes.readUInt8(at)
    value = value * 128 + (byte & 0x7f)
    if (byte < 128) return [value, at + 1]
  }
  throw new RangeError('The number is larger than any that we store.')
}

function pageOf(image: Buffer, number: number): Buffer {
  if (number < 1 || number * PAGE_BYTES > image.length) throw new RangeError(`There is no page ${number}.`)
  return image.subarray((number - 1) * PAGE_BYTES, number * PAGE_BYTES)
}

/** Garbled lengths and offsets end as reads out of range. */
function unlessGarbled<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}
