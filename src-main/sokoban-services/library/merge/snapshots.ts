import type { Database } from 'better-sqlite3'
import { copying } from '../../../store/merge/sql'
import type { SokobanMergeSummary } from '../../store/merge-summary'
import { joinLabels, type Labels } from './labels'

type SnapshotRow = Labels & { uuid: string; helped: number; help: string | null }

/** Copies the snapshots that we lack. One that was imported on each computer has two UUIDs, and is still one. */
export function mergeSnapshots(db: Database, summary: SokobanMergeSummary): void {
  const theirs = db
    .prepare<[], SnapshotRow>('SELECT uuid, name AS title, notes, helped, help FROM theirs.snapshots')
    .all()
  const selectOurs = db.prepare<[string], SnapshotRow>(`
    SELECT our.uuid, our.name AS title, our.notes, our.helped, our.help
    FROM theirs.snapshots AS their JOIN main.snapshots AS our USING (key)
    WHERE their.uuid = ? AND (our.uuid = their.uuid OR (
      (our.name, our.lurd, our.ply, our.reverse) = (their.name, their.lurd, their.ply, their.reverse)
      AND our.uuid NOT IN (SELECT uuid FROM theirs.snapshots)))
    ORDER BY our.uuid = their.uuid DESC, our.rowid`)
  const copy = db.prepare(copying(db, 'snapshots', 'their.uuid = ? AND their.key IN (SELECT key FROM main.rooms)'))
  const relabel = db.prepare('UPDATE main.snapshots SET name = @title, notes = @notes WHERE uuid = @uuid')
  const markHelped = db.prepare(`
    UPDATE main.snapshots SET helped = 1, help = most_help(help, @help)
    WHERE uuid = @uuid AND (helped, help) IS NOT (1, most_help(help, @help))`)

  for (const their of theirs) {
    const our = selectOurs.get(their.uuid)
    const joined = our && joinLabels(summary, 'snapshot', our, their)
    if (joined) relabel.run({ ...joined, uuid: our.uuid })
    if (our && their.helped) markHelped.run({ uuid: our.uuid, help: their.help })
    if (!our) summary.snapshots += copy.run(their.uuid).changes
  }
}
