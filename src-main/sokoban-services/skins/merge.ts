import type { Database } from 'better-sqlite3'
import { copying } from '../../store/merge/sql'
import type { SokobanMergeSummary } from '../store/merge-summary'

export function mergeSkins(db: Database, summary: SokobanMergeSummary): void {
  const shared = db
    .prepare<[], { name: string; theirs: string; isCutAlike: number }>(
      `SELECT our.name, their.name AS theirs, our.layout = their.layout AS isCutAlike
      FROM main.skins AS our JOIN theirs.skins AS their USING (id)`,
    )
    .all()
  for (const { name, theirs, isCutAlike } of shared) {
    if (name !== theirs) summary.notMerged.push({ kind: 'skinTitle', name, theirs })
    if (!isCutAlike) summary.notMerged.push({ kind: 'skinLayout', name })
  }
  summary.skins = db.prepare(copying(db, 'skins')).run().changes
}
