import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '@shared/errors'
import { msg, type Message } from '@shared/messages'
import { listBackups } from './backup-files'
import { damagedFolder, databaseFile, recoveryLockFile } from './data-folder'
import { isBackupHeader, isDatabaseHeader, readHeader } from './header'

/** The files that SQLite keeps beside a database. */
const COMPANION = /-(wal|shm|journal)$/i

const dataDirs = new Set<string>()

/** Every store announces its folder here, so that no caller that writes a file has to know of it. */
export function protectDataFolder(dataDir: string): void {
  dataDirs.add(dataDir)
}

/** Throws unless `path`, which the player chose, may be written with this kind of content. */
export function checkMayWrite(path: string, kind: 'backup' | 'document'): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  const refuse = (reason: Message): never => {
    throw new InputError(msg('file.refused', { reason }))
  }
  if (existing?.isDirectory()) refuse(msg('file.isFolder', { path }))
  // Before the file is read: closing it would release this process's locks on the database.
  for (const dataDir of dataDirs) {
    if (isSameFile(path, databaseFile(dataDir))) refuse(msg('file.isDatabase', { path }))
    if (keptFiles(dataDir).some((file) => isSameFile(path, file))) refuse(msg('file.isSavedData', { path }))
  }
  if (isCompanion(existing?.isFile() ? realpathSync(path) : path)) refuse(msg('file.isSavedData', { path }))
  if (!existing || (existing.isFile() && existing.size === 0)) return
  const header = existing.isFile() ? readHeader(path) : Buffer.alloc(0)
  if (kind === 'backup' && !isBackupHeader(header)) refuse(msg('file.isOtherFile', { path }))
  if (kind === 'document' && isDatabaseHeader(header)) refuse(msg('file.isBackup', { path }))
}

/** Whether two paths lead to one file, through whatever links or spellings. */
export function isSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((path) => existsSync(path) && statSync(path, { bigint: true }))
  return first && second && first.dev === second.dev && first.ino === second.ino
}

function keptFiles(dataDir: string): string[] {
  const damaged = damagedFolder(dataDir)
  const setAside = existsSync(damaged) ? readdirSync(damaged, { recursive: true, encoding: 'utf8' }) : []
  return [
    ...['-wal', '-shm'].map((suffix) => databaseFile(dataDir) + suffix),
    recoveryLockFile(dataDir),
    ...listBackups(dataDir).map(({ file }) => file),
    ...setAside.map((name) => join(damaged, name)),
  ]
}

/** Such a file need not exist yet: SQLite would take it for its own, in any data folder. */
function isCompanion(path: string): boolean {
  const database = path.replace(COMPANION, '')
  if (database === path || !existsSync(database)) return false
  const isOpenHere = [...dataDirs].some((dataDir) => isSameFile(database, databaseFile(dataDir)))
  return isOpenHere || basename(database) === basename(databaseFile(''))
}
