import type { Database } from 'better-sqlite3'
import type { MergeSummary } from '@shared/merge-summary'
import { mergePacks } from './packs'
import { mergePlays } from './plays'
import { mergeSolutions } from './solutions'
import { copying } from './sql'

/** Adds what `file`, a sound database in the current format, has and we lack. Nothing of ours is removed. */
export function merge(db: Database, file: string): MergeSummary {
  db.prepare('ATTACH ? AS theirs').run(file)
  try {
    return db.transaction(() => mergeAttached(db)).immediate()
  } finally {
    db.exec('DETACH theirs')
  }
}

/** A new table needs a line here; archive.test.ts fails until it has one. */
function mergeAttached(db: Database): MergeSummary {
  const copyNew = (table: string, where?: string): number => db.prepare(copying(db, table, where)).run().changes
  copyNew('settings')
  copyNew('rooms')
  copyNew('helped_boards')
  return {
    ...mergePacks(db),
    solutions: mergeSolutions(db),
    snapshots: copyNew('snapshots', 'their.key IN (SELECT key FROM main.rooms)'),
    plays: mergePlays(db),
    scores: copyNew('scores'),
    skins: copyNew('skins'),
  }
}
