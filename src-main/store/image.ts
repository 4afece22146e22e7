import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { retryHeldSync } from './held-files'

const LOG_HEADER_BYTES = 32
const FRAME_HEADER_BYTES = 24
/** With its last bit set, the checksums read words with the high byte first. */
const LOG_MAGIC = 0x377f0682

type Checksum = [number, number]

/**
 * A database's bytes, with the commits that are still in its write-ahead log. SQLite cannot read a log without making
 * a file beside it, nor under a damaged header. The log's layout is in https://sqlite.org/fileformat.html.
 */
export function readImage(file: string): Buffer {
  if (!existsSync(file)) return Buffer.alloc(0)
  const log = `${realpathSync(file)}-wal`
  return retryHeldSync(() => {
    const image = readFileSync(file)
    return existsSync(log) ? withCommits(image, readFileSync(log)) : image
  })
}

function withCommits(image: Buffer, log: Buffer): Buffer {
  const frames = intactFrames(log)
  // The last frame of a commit gives the database's size in pages, and the others 0.
  const committed = frames.slice(0, frames.findLastIndex((frame) => frame.readUInt32BE(4) > 0) + 1)
  const last = committed.at(-1)
  if (!last) return image
  const pageBytes = last.length - FRAME_HEADER_BYTES
  const result = Buffer.concat([image], last.readUInt32BE(4) * pageBytes)
  for (const frame of committed) frame.copy(result, (frame.readUInt32BE(0) - 1) * pageBytes, FRAME_HEADER_BYTES)
  return result
}

/** Each checksum continues the one before, so a torn frame, or one left from an earlier log, ends the list. */
function intactFrames(log: Buffer): Buffer[] {
  if (log.length < LOG_HEADER_BYTES || (log.readUInt32BE(0) & ~1) !== LOG_MAGIC) return []
  const isLittleEndian = log.readUInt32BE(0) === LOG_MAGIC
  const frameBytes = FRAME_HEADER_BYTES + log.readUInt32BE(8)
  const frames: Buffer[] = []
  let sum = checksum(log.subarray(0, 24), [0, 0], isLittleEndian)
  for (let start = LOG_HEADER_BYTES; start + frameBytes <= log.length; start += frameBytes) {
    const frame = log.subarray(start, start + frameBytes)
    sum = checksum(frame.subarray(0, 8), sum, isLittleEndian)
    sum = checksum(frame.subarray(FRAME_HEADER_BYTES), sum, isLittleEndian)
    if (sum[0] !== frame.readUInt32BE(16) || sum[1] !== frame.readUInt32BE(20)) break
    frames.push(frame)
  }
  return frames
}

function checksum(bytes: Buffer, [first, second]: Checksum, isLittleEndian: boolean): Checksum {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = 0; at + 8 <= bytes.length; at += 8) {
    first = (first + words.getUint32(at, isLittleEndian) + second) >>> 0
    second = (second + words.getUint32(at + 4, isLittleEndian) + first) >>> 0
  }
  return [first, second]
}
