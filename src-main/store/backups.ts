import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Database } from 'better-sqlite3'
import { BACKUP_EXTENSION, backupFolder, listBackups, stampOf, type Backup } from './backup-files'
import { awaitRelease, discardSync, retryHeldSync } from './held-files'
import { checkIntegrity } from './integrity'

const UNFINISHED = '.unfinished'
const HOUR_MS = 3_600_000

/** The newest backup of each of the last `count` periods that have one is kept. A period is a prefix of an ISO date. */
const KEPT = [
  { period: 'YYYY-MM-DDThh:mm:ss.sss', count: 3 },
  { period: 'YYYY-MM-DD', count: 4 },
  { period: 'YYYY-MM', count: 4 },
]

/** Adds a backup and thins out the older ones. Give `format` before a migration from it. */
export function addBackup(db: Database, dataDir: string, format?: number): void {
  const folder = backupFolder(dataDir)
  mkdirSync(folder, { recursive: true })
  // Or copies of a damaged database would push out the good ones.
  checkIntegrity(db)
  copyDatabase(db, join(folder, `${stampOf(new Date())}${format ? `-format-${format}` : ''}.${BACKUP_EXTENSION}`))
  for (const { file } of surplus(listBackups(dataDir))) discardSync(file)
  removeAbandoned(folder)
}

export function surplus(newestFirst: readonly Backup[]): Backup[] {
  const rolling = newestFirst.filter(({ permanent }) => !permanent)
  const kept = KEPT.flatMap(({ period, count }) => {
    const periods = Map.groupBy(rolling, ({ madeAt }) => madeAt.toISOString().slice(0, period.length))
    return [...periods.values()].slice(0, count).map(([newest]) => newest)
  })
  return rolling.filter((backup) => !kept.includes(backup))
}

/** Writes the whole database to one file, which appears complete or not at all. */
export function copyDatabase(db: Database, file: string): void {
  const unfinished = `${file}.${process.pid}${UNFINISHED}`
  try {
    // The copy in memory of an unwritable database refuses every write, and SQLite counts VACUUM INTO as one.
    writeFileSync(unfinished, db.memory ? db.serialize() : '')
    awaitRelease(unfinished)
    if (!db.memory) db.prepare('VACUUM INTO ?').run(unfinished)
    moveDurably(unfinished, file)
  } finally {
    for (const leftover of [unfinished, `${unfinished}-journal`]) discardSync(leftover)
  }
}

/** Renames so that a power cut cannot leave the new name without its content. */
export function moveDurably(from: string, to: string): void {
  retryHeldSync(() => flush(from, 'r+'))
  retryHeldSync(() => renameSync(from, to))
  // Windows can neither open nor flush a folder.
  if (process.platform !== 'win32') flush(dirname(to), 'r')
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags)
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Clears away the copies that a kill interrupted. */
function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.includes(UNFINISHED))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false })
    if (stats && Date.now() - stats.mtimeMs > HOUR_MS) discardSync(join(folder, name))
  }
}
