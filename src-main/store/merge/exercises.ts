import type { Database } from 'better-sqlite3'
import { msg } from '@shared/messages'
import type { MergeReport } from './report'
import { copying } from './sql'

/** A position that both have takes the schedule of whichever answered it last. A removal here stays, and theirs is not taken. */
export function mergeExercises(db: Database): MergeReport {
  db.exec(`
    UPDATE main.exercises AS our SET streak = their.streak, due_at = their.due_at, answered_at = their.answered_at
    FROM theirs.exercises AS their WHERE their.key = our.key AND their.answered_at > our.answered_at`)
  const count = db.prepare(copying(db, 'exercises', 'NOT their.removed')).run().changes
  db.exec(copying(db, 'exercises'))
  return { added: [{ field: 'exercises', count, message: msg('practice.merged', { count }), rank: 1 }], notMerged: [] }
}
