import { realpath, rename, stat, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { InputError, isInputError, messageOf } from '@shared/errors'
import { explained } from './faults'
import { checkMayWrite } from './overwriting'
import { withTemporaryFile } from './temporary-files'

type Content = Uint8Array | string | AsyncIterable<string>

/** Writes a file for the player, but never over a database. An earlier one stays until the new one is complete. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    checkMayWrite(path, 'document')
    await replaceFile(path, content)
  } catch (error) {
    if (isInputError(error)) throw error
    const isFolderMissing = (error as NodeJS.ErrnoException).code === 'ENOENT'
    const cause = isFolderMissing ? 'Its folder does not exist.' : messageOf(explained(error, dirname(resolve(path))))
    throw new InputError(`Cannot write ${path}. ${cause}`)
  }
}

/** A pipe or device is simply written to. */
async function replaceFile(path: string, content: Content): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  if (existing && !existing.isFile()) return writeFile(path, content)
  const target = existing ? await realpath(path) : path
  await withTemporaryFile(target, async (temporary) => {
    await writeFile(temporary, content, { flush: true })
    await rename(temporary, target)
  })
}
