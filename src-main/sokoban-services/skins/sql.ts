import type { Database } from 'better-sqlite3'
import type { ImportedSkin } from '@shared/games/sokoban/skins'

type SkinName = Pick<ImportedSkin, 'id' | 'name'>

export interface SkinRepository {
  /** Oldest first. */
  list(): SkinName[]
  get(id: string): ImportedSkin | undefined
  /** Replaces the name and layout of a skin that is already there. */
  put(skin: ImportedSkin): void
  remove(id: string): void
}

export function skinRepository(db: Database): SkinRepository {
  const selectAll = db.prepare<[], SkinName>('SELECT id, name FROM skins ORDER BY imported_at, id')
  const select = db.prepare<[string], { name: string; layout: string; image: Uint8Array }>(
    'SELECT name, layout, image FROM skins WHERE id = ?',
  )
  const upsert = db.prepare(`
    INSERT INTO skins (id, name, layout, imported_at, image) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, layout = excluded.layout`)
  const remove = db.prepare('DELETE FROM skins WHERE id = ?')
  return {
    list: () => selectAll.all(),
    get(id) {
      const row = select.get(id)
      return row && { id, name: row.name, layout: JSON.parse(row.layout), bytes: new Uint8Array(row.image) }
    },
    put: ({ id, name, layout, bytes }) => void upsert.run(id, name, JSON.stringify(layout), Date.now(), bytes),
    remove: (id) => void remove.run(id),
  }
}
