import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { importPacks } from '../../src-main/sokoban-services/library/import'
import { backupFolder } from '../../src-main/store/backup-files'
import { databaseFile } from '../../src-main/store/data-folder'
import { PAGE_BYTES } from '../../src-main/store/header'
import { checkIntegrity } from '../../src-main/store/integrity'
import { openLocalStore } from '../../src-main/store/open'
import { withDatabase } from '../../src-main/store/with-database'
import { inlineJobs } from './inline-jobs'
import { contentsOf, corridorPack, fillStore } from './sample-data'
import { scratchFolder } from './scratch'

export type Rows = ReturnType<typeof contentsOf>

export const SOLVED_LEVELS = 80

/** Makes a data folder with rows in every table, to damage copies of. `whole` is its rows. */
export async function sampleToDamage() {
  const original = scratchFolder()
  const { store, close } = openLocalStore(original)
  await fillStore(store, 1)
  const lengths = Array.from({ length: SOLVED_LEVELS }, (_, index) => index + 3)
  await importPacks(store, inlineJobs(), { text: corridorPack('Lanes', lengths) })
  await store.settings.set('longer than a page', 'Overflow. '.repeat(1000))
  close()

  /** Opens a spoilt copy of the original, which must then be sound and take a write. */
  async function afterDamage(spoil: (file: string) => unknown, { backup = false } = {}) {
    const dataDir = scratchFolder()
    const file = databaseFile(dataDir)
    for (const suffix of ['', '.header']) copyFileSync(databaseFile(original) + suffix, file + suffix)
    if (backup) cpSync(backupFolder(original), backupFolder(dataDir), { recursive: true })
    await spoil(file)
    const { store, notices, close } = openLocalStore(dataDir)
    await store.settings.set('probe', 1)
    await store.settings.set('probe', undefined)
    close()
    withDatabase(file, checkIntegrity)
    const result = { rows: sortedRows(file), notice: notices.join('\n'), names: readdirSync(dataDir) }
    rmSync(dataDir, { recursive: true })
    return result
  }

  const query = (text: string) =>
    withDatabase(databaseFile(original), (db) => db.prepare<[], number>(text).pluck().all())

  return { whole: sortedRows(databaseFile(original)), afterDamage, query }
}

function sortedRows(file: string): Rows {
  const byText = (one: object, other: object) => (JSON.stringify(one) < JSON.stringify(other) ? -1 : 1)
  const contents = contentsOf(file)
  // Every merge leaves this mark, and salvaging ends with one.
  contents.settings = contents.settings.filter(({ name }) => name !== 'lastMerge')
  return Object.fromEntries(Object.entries(contents).map(([table, rows]) => [table, rows.sort(byText)]))
}

// Ways to damage a file.
export const bytes = (change: (image: Buffer) => Buffer) => (file: string) =>
  writeFileSync(file, change(readFileSync(file)))
export const sql = (statements: string) => (file: string) =>
  withDatabase(file, (db) => db.unsafeMode().exec(`PRAGMA foreign_keys = OFF; ${statements}`))
export const fillPage = (page: number, value: number) =>
  bytes((image) => image.fill(value, (page - 1) * PAGE_BYTES, page * PAGE_BYTES))
