// Makes the rows that were read from a damaged database consistent with each other.
import type { Database } from 'better-sqlite3'
import type { RowCounts } from './copy-readable'

/** Levels outlive the row of their pack, and solutions that of their room. `restored` holds the backup. */
export function replaceLostParents(copy: Database, restored: Database): void {
  const addRoom = copy.prepare(
    `INSERT OR IGNORE INTO rooms (key, orientation, pack_title, number, title, author, board) VALUES (?, ?, ?, ?, ?, ?, ?)`,
  )
  const drawings = `
    SELECT key, orientation, pack_title, number, title, author, board FROM rooms WHERE key = @key UNION ALL
    SELECT key, orientation, '', number, title, author, board FROM levels WHERE key = @key`
  const selectDrawings = [restored, copy].map((db) => db.prepare<[{ key: string }], unknown[]>(drawings).raw())
  copy.transaction(() => {
    for (const table of ['rooms', 'levels']) copy.exec(`DELETE FROM ${table} WHERE orientation NOT BETWEEN 0 AND 7`)
    copy.exec(`
      INSERT INTO packs (uuid, kind, title, source_title, author, notes, position, changed_at)
      SELECT DISTINCT pack, iif(pack LIKE 'built-in:%', 'built-in', 'imported'), 'Rescued levels', pack, '', '', 0, 0
      FROM levels WHERE pack NOT IN (SELECT uuid FROM packs)`)
    const roomless = copy.prepare<[], { key: string }>(
      'SELECT key FROM solutions UNION SELECT key FROM snapshots EXCEPT SELECT key FROM rooms',
    )
    for (const room of roomless.all()) {
      const [drawing] = selectDrawings.flatMap((select) => select.all(room))
      if (drawing) addRoom.run(drawing)
    }
  })()
}

/** Removes the rows that are of no use without the `lost` ones. */
export function dropUnusable(copy: Database, lost: RowCounts): void {
  copy.transaction(() => {
    if (lost.has('packs') || lost.has('levels')) {
      // Without its setting, the app installs the built-in packs again.
      copy.exec("DELETE FROM packs WHERE kind = 'built-in'; DELETE FROM settings WHERE name = 'builtInPacks'")
    }
    // A history with a hole in it cannot be replayed.
    copy.exec(`
      DELETE FROM plays WHERE (
        SELECT count(*) < max(tip, ifnull(max(number), 0)) FROM steps WHERE play = plays.uuid)`)
    const selectOrphans = copy.prepare<[], { table: string; rowid: number }>('SELECT * FROM pragma_foreign_key_check')
    for (let orphans; (orphans = selectOrphans.all()).length > 0;) {
      for (const { table, rowid } of orphans) copy.prepare(`DELETE FROM ${table} WHERE rowid = ?`).run(rowid)
    }
  })()
}
