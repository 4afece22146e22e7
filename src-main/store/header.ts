// The first 100 bytes of an SQLite file, as https://sqlite.org/fileformat.html describes them.
import { closeSync, openSync, readSync } from 'node:fs'

/** "QDRL": tells our files from other SQLite databases. */
export const APPLICATION_ID = 0x5144524c
/** SQLite's default, which every release has used. */
export const PAGE_BYTES = 4096

const HEADER_BYTES = 100
const MAGIC = 'SQLite format 3\0'
const AT = {
  pageSize: 16,
  writeVersion: 18,
  readVersion: 19,
  payloadFractions: 21,
  pageCount: 28,
  firstFreePage: 32,
  schemaFormat: 44,
  encoding: 56,
  userVersion: 60,
  applicationId: 68,
}
const JOURNAL = { rollback: 1, writeAheadLog: 2 }

/** Not for a database that this process has open: closing any descriptor of a file releases all locks on it. */
export function readHeader(file: string): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  const descriptor = openSync(file, 'r')
  try {
    readSync(descriptor, header)
    return header
  } finally {
    closeSync(descriptor)
  }
}

export function isDatabaseHeader(header: Buffer): boolean {
  return header.toString('latin1', 0, MAGIC.length) === MAGIC
}

/** A data folder's own database differs from a backup in having a write-ahead log. */
export function isBackupHeader(header: Buffer): boolean {
  return (
    isDatabaseHeader(header) &&
    header.readUInt32BE(AT.applicationId) === APPLICATION_ID &&
    header[AT.writeVersion] === JOURNAL.rollback
  )
}

/** SQLite calls such a file read-only rather than damaged. */
export function forbidsWriting(header: Buffer): boolean {
  return header[AT.writeVersion] > JOURNAL.writeAheadLog
}

/** SQLite counts each change of a header in the header itself, so it never changes the version alone. */
export function differsOnlyInVersion(header: Buffer, earlier: Buffer): boolean {
  const version = header.subarray(AT.userVersion, AT.userVersion + 4)
  const updated = Buffer.from(earlier).fill(version, AT.userVersion, AT.userVersion + 4)
  return !header.equals(earlier) && header.equals(updated)
}

export function firstFreePage(header: Buffer): number {
  return header.readUInt32BE(AT.firstFreePage)
}

/** Lets a database be opened from memory, where there can be no write-ahead log. */
export function withoutLog(image: Buffer): Buffer {
  return image.length < HEADER_BYTES ? image : image.fill(JOURNAL.rollback, AT.writeVersion, AT.readVersion + 1)
}

/** A copy of a damaged file that SQLite will read: padded to whole pages, under a header made afresh. */
export function withNewHeader(damaged: Buffer): Buffer {
  // SQLite counts a page that the header promises and the file lacks as damage to all of them.
  const pages = Math.max(1, Math.ceil(damaged.length / PAGE_BYTES))
  const image = Buffer.concat([damaged], pages * PAGE_BYTES)
  const kept = [AT.firstFreePage, AT.userVersion].map((at) => [image.readUInt32BE(at), at])
  image.fill(0, 0, HEADER_BYTES).write(MAGIC, 'latin1')
  image.writeUInt16BE(PAGE_BYTES, AT.pageSize)
  image.set([64, 32, 32], AT.payloadFractions)
  image.writeUInt32BE(pages, AT.pageCount)
  image.writeUInt32BE(4, AT.schemaFormat)
  image.writeUInt32BE(1, AT.encoding)
  for (const [value, at] of kept) image.writeUInt32BE(value, at)
  return withoutLog(image)
}
