import { parse as parsePath } from 'node:path'
import { InputError, reasonOf } from '@shared/errors'
import type { FileFault } from '@shared/games/sokoban/import-report'
import { msg } from '@shared/messages'
import { MAX_FILE_BYTES } from '../../../games/sokoban/formats/limits'
import { cleanTitle } from '../../../games/sokoban/formats/notes'
import { NoLevelError, readPack } from '../../../games/sokoban/formats/pack'
import type { ParsedPack } from '../../../games/sokoban/formats/parsed'
import { readLimited, type FoundFile } from './disk'
import { isGzip, unpackGzip, withoutGzipExtension } from './gzip'

export type FilePack = ParsedPack & { encoding: string }
export type Reading<Pack> = { file: string; pack: Pack } | FileFault

const MAX_ZIP_DEPTH = 2
const MAX_UNZIPPED_BYTES = 4 * MAX_FILE_BYTES
const OTHER_ARCHIVES = /^(?:Rar!|7z\xbc\xaf|\x1f\x8b)/ // eslint-disable-line no-control-regex
/** Where a tar archive names its format. */
const TAR_MARK_AT = 257

/** What `parse` makes of a file, or of each one in a zip archive, unpacked if it is gzipped. A fault is given in its pack's place, never thrown. */
export function readPacksIn<Pack>(
  { path, named }: FoundFile,
  parse: (bytes: Buffer, file: string) => Pack,
): AsyncGenerator<Reading<Pack>> {
  let unzipped = 0

  async function* read(file: string, load: () => Promise<Buffer>, depth: number): AsyncGenerator<Reading<Pack>> {
    try {
      const loaded = await load()
      const bytes = isGzip(loaded) ? readGzip(loaded) : loaded
      const signature = bytes.toString('latin1', 0, 4)
      const isTar = bytes.toString('latin1', TAR_MARK_AT, TAR_MARK_AT + 5) === 'ustar' && bytes.includes(0)
      if (isTar || OTHER_ARCHIVES.test(signature)) throw new InputError(msg('formats.notZip'))
      if (signature === 'PK\x03\x04' || signature === 'PK\x05\x06') return yield* readZip(file, bytes, depth)
      yield { file, pack: parse(bytes, file) }
    } catch (error) {
      yield { file, message: reasonOf(error), harmless: error instanceof NoLevelError && (depth > 0 || !named) }
    }
  }

  /** Its size is known only afterwards, so one that cannot be unpacked counts as the largest. */
  function readGzip(bytes: Buffer): Buffer {
    if (unzipped > MAX_UNZIPPED_BYTES) throw new InputError(msg('formats.zipTooLarge'))
    unzipped += MAX_FILE_BYTES
    const unpacked = unpackGzip(bytes)
    unzipped -= MAX_FILE_BYTES - unpacked.length
    return unpacked
  }

  async function* readZip(file: string, bytes: Buffer, depth: number): AsyncGenerator<Reading<Pack>> {
    if (depth === MAX_ZIP_DEPTH) throw new InputError(msg('formats.zipTooDeep', { limit: MAX_ZIP_DEPTH }))
    const members = await (await import('./zip')).listZip(bytes)
    if (members.length === 0) throw new NoLevelError(msg('formats.zipHasNoPack'))
    unzipped += members.reduce((total, { size }) => total + (size > MAX_FILE_BYTES ? 0 : size), 0)
    if (unzipped > MAX_UNZIPPED_BYTES) throw new InputError(msg('formats.zipTooLarge'))
    for (const member of members) yield* read(`${file}/${member.name}`, member.read, depth + 1)
  }

  return read(path, () => readLimited(path), 0)
}

/** `name` stands in for the title of a pack that has none. */
export function readTitledPack(bytes: Buffer, name: string, encoding?: string): FilePack {
  const pack = readPack(bytes, encoding)
  return { ...pack, title: pack.title || name }
}

export function titleOfFile(file: string): string {
  const { name, base, ext } = parsePath(withoutGzipExtension(file))
  return cleanTitle(/^\.\d+$/.test(ext) ? base : name) || 'Untitled'
}
