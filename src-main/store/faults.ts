import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { HeldFileError } from './held-files'

/** SQLite's general error is how it reports a missing table or a header that it does not understand. */
const DAMAGED = /^SQLITE_(CORRUPT|NOTADB|ERROR|IOERR_SHORT_READ)/
const FULL = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|EFBIG)$/
const READ_ONLY = /^(SQLITE_(READONLY|CANTOPEN|PERM).*|EROFS|EACCES|EPERM)$/

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

/** For damage that SQLite reports as a result rather than an error. */
export function damage(message: string): Error {
  return Object.assign(new Error(message), { code: 'SQLITE_CORRUPT' })
}

export function isDamage(error: unknown): boolean {
  return DAMAGED.test(codeOf(error))
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY')
}

export function isUnwritable(error: unknown): boolean {
  return FULL.test(codeOf(error)) || READ_ONLY.test(codeOf(error)) || error instanceof HeldFileError
}

/** Puts a fault of the disk in the player's words. Any other error is given back as it is. */
export function explained(error: unknown, folder: string): unknown {
  const code = codeOf(error)
  if (FULL.test(code)) return new InputError(msg('disk.diskFull', { folder }))
  if (READ_ONLY.test(code)) return new InputError(msg('disk.readOnly', { folder }))
  if (isBusy(error)) return new InputError(msg('disk.busy', { folder }))
  if (code.startsWith('SQLITE_IOERR')) return new InputError(msg('disk.ioError', { folder }))
  if (code === 'ENOTDIR' || code === 'EEXIST') return new InputError(msg('disk.notAFolder', { folder }))
  if (code === 'ENOENT') return new InputError(msg('disk.noFolder', { folder }))
  return error
}

/** Runs work on another disk than the data folder's, so that a fault's message names the right folder. */
export function withFaultsOf<Result>(folder: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw explained(error, folder)
  }
}
