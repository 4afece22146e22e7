import { realpath, rename, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { InputError, isInputError, reasonOf } from '@shared/errors'
import { msg } from '@shared/messages'
import { explained } from './faults'
import { retryHeld } from './held-files'
import { checkMayWrite } from './overwriting'
import { withTemporaryFile } from './temporary-files'

type Content = Uint8Array | string | AsyncIterable<string>

/** Writes a file for the player, but never over a database. An earlier one stays until the new one is complete. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    await retryHeld(() => checkMayWrite(path, 'document'))
    await replaceFile(path, content)
  } catch (error) {
    if (isInputError(error)) throw error
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') throw new InputError(msg('file.folderMissing', { path }))
    throw new InputError(msg('file.unwritable', { path, reason: reasonOf(explained(error, dirname(resolve(path)))) }))
  }
}

/**
 * A pipe or device is simply written to. The write-file-atomic package is no substitute: it takes no stream, and on a
 * nearly full disk it renames a short write into place.
 */
async function replaceFile(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (existing && !existing.isFile()) return writeFile(path, content)
  const target = existing ? await realpath(path) : path
  await withTemporaryFile(target, async (temporary) => {
    await writeFile(temporary, content, { flush: true })
    await retryHeld(() => rename(temporary, target))
  })
}
