import type { Database } from 'better-sqlite3'
import { msg } from '@shared/messages'
import type { GameSalvage } from '../../store/game-store'
import { INSTALLED_SETTING } from '../library/sql/built-in'

export const SOKOBAN_SALVAGE: GameSalvage = {
  optionalColumns: ['title', 'source_title', 'pack_title', 'author', 'name', 'notes', 'search'],
  dependentTables: ['solutions', 'snapshots'],
  // No loss to report: pars and ratings are found again, and a solution whose mark is lost is exported again.
  supportingTables: ['rooms', 'pars', 'par_solutions', 'ratings', 'exported_solutions'],
  describeLost: {
    solutions: (count) => msg('recovery.sokoban.lost.solutions', { count }),
    snapshots: (count) => msg('recovery.sokoban.lost.snapshots', { count }),
    levels: (count) => msg('recovery.sokoban.lost.levels', { count }),
    packs: (count) => msg('recovery.sokoban.lost.packs', { count }),
    level_marks: (count) => msg('recovery.sokoban.lost.marks', { count }),
    skins: (count) => msg('recovery.sokoban.lost.skins', { count }),
  },
  repairRows(copy, restored, lost) {
    replaceLostParents(copy, restored)
    if (['packs', 'levels', 'pars', 'par_solutions', 'ratings'].some((table) => lost.has(table)))
      reinstallBuiltInPacks(copy)
  },
  countRejected(copy, restored) {
    // The merge leaves out the solutions that no longer solve their level.
    const selectKept = restored.prepare('SELECT 1 FROM solutions WHERE id = ?')
    const ids = copy.prepare('SELECT id FROM solutions').pluck().all()
    return { solutions: ids.filter((id) => !selectKept.get(id)).length }
  },
  describeRescued: ({ solutions }) =>
    solutions ? msg('recovery.sokoban.solutionsRescued', { count: Number(solutions) }) : undefined,
}

/** Makes a pack for the levels whose pack's row is lost, and a room for the solutions and snapshots that lack theirs. */
function replaceLostParents(copy: Database, restored: Database): void {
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

/** Without its setting, the app installs them again. What is left of them still tells which room the last level is. */
function reinstallBuiltInPacks(copy: Database): void {
  copy.prepare('DELETE FROM settings WHERE name = ?').run(INSTALLED_SETTING)
}
