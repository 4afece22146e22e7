import type { Database } from 'better-sqlite3'
import { isUnwritable } from '../faults'
import { readImage } from '../image'
import { merge } from '../merge/merge'
import { tablesOf } from '../merge/sql'
import { migrate } from '../migrate'
import { withDatabase } from '../with-database'
import { copyReadable, countRows, type RowCounts } from './copy-readable'
import { dropUnusable, replaceLostParents } from './mend-rows'

export interface Salvage {
  /** How many solutions it brought back. */
  solutions: number
  /** The tables that lost rows, with how many where that is known. */
  lost: RowCounts
}

/**
 * Merges in the rows of a damaged database that can still be read, by way of a new database in `scratchFile`. Gives
 * nothing if there are none.
 */
export function salvage(db: Database, damagedFile: string, scratchFile: string): Salvage | undefined {
  try {
    return withDatabase(scratchFile, (scratch) => mergeReadable(db, readImage(damagedFile), scratch))
  } catch (error) {
    if (isUnwritable(error)) throw error
    // Garbled rows must not stand in the way of the backup; the damaged file is kept in any case.
    return undefined
  }
}

function mergeReadable(db: Database, image: Buffer, scratch: Database): Salvage | undefined {
  const counts = copyReadable(image, scratch)
  if (tablesOf(scratch).every((table) => countRows(scratch, table) === 0)) return undefined
  const lost: RowCounts = new Map()
  const noteLosses = (tables: Iterable<string>): void => {
    for (const table of tables) {
      const [had, has] = [counts.get(table), countRows(scratch, table)]
      if (had === undefined || had > has) lost.set(table, had && had - has)
    }
  }
  noteLosses(counts.keys())
  replaceLostParents(scratch, db)
  dropUnusable(scratch, lost)
  noteLosses(['solutions', 'snapshots', 'plays'])
  migrate(scratch)

  // These are newer than the backup's, which a merge would keep.
  const keep = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)')
  const settings = scratch.prepare('SELECT name, value FROM settings').raw().all()
  db.transaction(() => settings.forEach((setting) => keep.run(setting)))()
  const { solutions } = merge(db, scratch.name)

  // The merge leaves out those that no longer solve their level.
  const selectKept = db.prepare('SELECT 1 FROM solutions WHERE id = ?')
  const garbled = scratch
    .prepare('SELECT id FROM solutions')
    .pluck()
    .all()
    .filter((id) => !selectKept.get(id)).length
  if (garbled > 0 && counts.get('solutions') !== undefined)
    lost.set('solutions', (lost.get('solutions') ?? 0) + garbled)
  return { solutions, lost }
}
