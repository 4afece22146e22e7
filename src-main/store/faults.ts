import { InputError } from '@shared/errors'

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
  return FULL.test(codeOf(error)) || READ_ONLY.test(codeOf(error))
}

/** Puts a fault of the disk in the player's words. Any other error is given back as it is. */
export function explained(error: unknown, folder: string): unknown {
  const code = codeOf(error)
  if (FULL.test(code)) return new InputError(`Cannot save in ${folder}: the disk is full.`)
  if (READ_ONLY.test(code)) return new InputError(`Cannot save in ${folder}: it is read-only.`)
  if (isBusy(error)) return new InputError(`Cannot save in ${folder}: another program is holding the database.`)
  if (code.startsWith('SQLITE_IOERR')) return new InputError(`Cannot use ${folder}: the disk reported an error.`)
  if (code === 'ENOTDIR' || code === 'EEXIST') return new InputError(`Cannot use ${folder}: it is not a folder.`)
  if (code === 'ENOENT') return new InputError(`Cannot use ${folder}: there is no such folder.`)
  return error
}

/** Runs work on another disk than the data folder's, so that a fault is put down to the right one. */
export function blaming<Result>(folder: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw explained(error, folder)
  }
}
