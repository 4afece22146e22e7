import { gunzipSync } from 'node:zlib'
import { InputError, messageOf } from '@shared/errors'
import { msg } from '@shared/messages'
import { MAX_FILE_BYTES } from '../../../games/sokoban/formats/limits'

const GZIP_START = '\x1f\x8b'

export function isGzip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 2) === GZIP_START
}

export function withoutGzipExtension(name: string): string {
  return name.replace(/(?<=.)\.gz$/i, '')
}

/** Stops as soon as the size limit is passed. */
export function unpackGzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES })
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE'
    throw new InputError(
      isTooLarge ? msg('formats.tooLargeUnzipped') : msg('formats.gzipDamaged', { cause: messageOf(error) }),
    )
  }
}
