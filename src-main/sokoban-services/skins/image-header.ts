import { InputError } from '@shared/errors'
import { MAX_SKIN_BYTES, MAX_SKIN_SIDE, MIN_TILE_PIXELS, MIN_TILES } from '@shared/games/sokoban/skins'
import { msg } from '@shared/messages'

const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')
const HEADER_BYTES = 26
/** The oldest kind of BMP header has 16-bit sizes, which the image-size package misreads. */
const BMP_CORE_HEADER = 12
const JPEG_START = 0xffd8
/** Baseline, extended and progressive: the kinds of frame that browsers decode. */
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2]

export function checkSkinBytes(count: number): void {
  if (count > MAX_SKIN_BYTES) throw new InputError(msg('skins.tooManyBytes', { megabytes: MAX_SKIN_BYTES / 2 ** 20 }))
}

/** Throws unless the bytes claim to be a PNG, BMP or JPEG of a size that a skin can have, so that it is safe to decode. */
export function checkSkinImage(bytes: Uint8Array): { width: number; height: number } {
  checkSkinBytes(bytes.length)
  const size = claimedSize(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  if (!size) throw new InputError(msg('skins.notAnImage'))
  const { width, height } = size
  if (Math.max(width, height) > MAX_SKIN_SIDE) {
    throw new InputError(msg('skins.tooLarge', { width, height, limit: MAX_SKIN_SIDE }))
  }
  if (Math.min(width, height) < MIN_TILES * MIN_TILE_PIXELS) {
    throw new InputError(msg('skins.tooSmall', { width, height }))
  }
  return size
}

function claimedSize(header: Buffer): { width: number; height: number } | undefined {
  if (header.length < HEADER_BYTES) return undefined
  if (header.subarray(0, PNG_START.length).equals(PNG_START)) {
    return { width: header.readUInt32BE(16), height: header.readUInt32BE(20) }
  }
  if (header.readUInt16BE(0) === JPEG_START) return jpegSize(header)
  if (header.toString('latin1', 0, 2) !== 'BM') return undefined
  if (header.readUInt32LE(14) === BMP_CORE_HEADER)
    return { width: header.readUInt16LE(18), height: header.readUInt16LE(20) }
  // A negative height means that the rows run from the top.
  return { width: header.readInt32LE(18), height: Math.abs(header.readInt32LE(22)) }
}

/** Each segment is a marker and its own length. The size is in the one that starts the frame. */
function jpegSize(file: Buffer): { width: number; height: number } | undefined {
  for (let at = 2; at + 9 <= file.length; at += 2 + file.readUInt16BE(at + 2)) {
    // A decoder skips bytes that are no marker of a segment, and might then find another frame than this would.
    if (file[at] !== 0xff || !isSegmentMarker(file[at + 1])) return undefined
    if (JPEG_FRAMES.includes(file.readUInt16BE(at))) {
      return { width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5) }
    }
  }
  return undefined
}

function isSegmentMarker(code: number): boolean {
  return (code >= 0xc0 && code <= 0xc4 && code !== 0xc3) || (code >= 0xdb && code < 0xff)
}
