import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import type { MergeSummary } from '@shared/merge-summary'
import { settingRepository } from '../repositories/settings'
import { mergePacks } from '../../sokoban-services/library/merge/packs'
import { mergePlays } from './plays'
import { LAST_MERGE, mergeSettings } from './settings'
import { mergeSkins } from '../../sokoban-services/skins/merge'
import { mergeSnapshots } from '../../sokoban-services/library/merge/snapshots'
import { mergeSolutions } from '../../sokoban-services/library/merge/solutions'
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

/** A new table needs a line here; merge.test.ts fails until it has one. */
function mergeAttached(db: Database): MergeSummary {
  const summary: MergeSummary = {
    ...{ packs: 0, levels: 0, solutions: 0, snapshots: 0, plays: 0, scores: 0, skins: 0 },
    ...{ settings: 0, drawings: 0, notes: 0, notMerged: [] },
  }
  const selectChanges = db.prepare<[], number>('SELECT total_changes()').pluck()
  const changesBefore = selectChanges.get()

  db.exec(copying(db, 'rooms'))
  db.exec(copying(db, 'helped_boards'))
  mergeSettings(db, summary, mergePacks(db, summary))
  mergeSolutions(db, summary)
  mergeSnapshots(db, summary)
  mergeSkins(db, summary)
  summary.plays = mergePlays(db)
  summary.scores = db.prepare(copying(db, 'scores')).run().changes

  if (selectChanges.get() !== changesBefore) settingRepository(db).set(LAST_MERGE, randomUUID())
  return summary
}
