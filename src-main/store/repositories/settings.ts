import type { Database } from 'better-sqlite3'

/** The setting that every merge sets anew if it changes something, so that a running app can tell. */
export const LAST_MERGE = 'lastMerge'

export interface SettingRepository {
  all(): Record<string, unknown>
  get(name: string): unknown
  /** `undefined` removes the setting. */
  set(name: string, value: unknown): void
}

export function settingRepository(db: Database): SettingRepository {
  const selectAll = db.prepare<[], { name: string; value: string }>('SELECT name, value FROM settings')
  const select = db.prepare<[string], string>('SELECT value FROM settings WHERE name = ?').pluck()
  const upsert = db.prepare('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)')
  const remove = db.prepare('DELETE FROM settings WHERE name = ?')
  return {
    all: () => Object.fromEntries(selectAll.all().map(({ name, value }) => [name, JSON.parse(value)])),
    get(name) {
      const value = select.get(name)
      return value === undefined ? undefined : JSON.parse(value)
    },
    set(name, value) {
      if (value === undefined) remove.run(name)
      else upsert.run(name, JSON.stringify(value))
    },
  }
}
