import type { Database, Statement } from 'better-sqlite3'
import { entryOf, selectEntries, TABLES_BY_KEY, type Entry, type EntryRow } from '../entry'

/** How many levels are read at once: a few hundredths of a second's work. */
const PAGE = 4000

interface CachedPack {
  /** By number, from 1. */
  entries: Entry[]
  isComplete: boolean
}

/**
 * Every level's entry, in memory, because joining and sorting 100,000 rows in SQL is too slow for each key typed.
 * Triggers tell it what this connection changes, and a change by any other empties it.
 */
export class EntryCache {
  private readonly packs = new Map<string, CachedPack>()
  private readonly changedKeys = new Set<string>()
  private readonly selectPage: Statement<[string, number], EntryRow>
  private readonly selectCopies: Statement<[string], EntryRow>
  private dataVersion?: unknown

  constructor(private readonly db: Database) {
    this.selectPage = db
      .prepare<[string, number], EntryRow>(`${selectEntries('pack = ? AND number > ?')} LIMIT ${PAGE}`)
      .raw()
    this.selectCopies = db.prepare<[string], EntryRow>(selectEntries('levels.key = ?')).raw()
  }

  /** The entries of each of these packs, in order. */
  of(uuids: string[]): Entry[][] {
    this.catchUp()
    return uuids.map((uuid) => {
      while (!this.packs.get(uuid)?.isComplete) this.readPage(uuid)
      return this.packs.get(uuid)!.entries
    })
  }

  /** Reads about a page that these packs lack. Returns false once they lack nothing. */
  readAhead(uuids: string[]): boolean {
    this.catchUp()
    let count = 0
    for (const uuid of uuids) {
      if (!this.packs.get(uuid)?.isComplete) count += this.readPage(uuid)
      if (count >= PAGE) return true
    }
    return false
  }

  private readPage(uuid: string): number {
    const { entries = [] } = this.packs.get(uuid) ?? {}
    const rows = this.selectPage.all(uuid, entries.at(-1)?.number ?? 0)
    entries.push(...rows.map(entryOf))
    this.packs.set(uuid, { entries, isComplete: rows.length < PAGE })
    return rows.length
  }

  private catchUp(): void {
    if (this.dataVersion === undefined) this.watchChanges()
    const dataVersion = this.db.pragma('data_version', { simple: true })
    if (dataVersion !== this.dataVersion) this.forgetAll()
    this.dataVersion = dataVersion
    for (const key of this.changedKeys) for (const row of this.selectCopies.all(key)) this.replace(entryOf(row))
    this.changedKeys.clear()
  }

  private replace(entry: Entry): void {
    const entries = this.packs.get(entry.pack)?.entries
    if (entries?.[entry.number - 1]?.handle === entry.handle) entries[entry.number - 1] = entry
    // It is not read yet, or a repair has left a gap in the pack's numbers.
    else this.packs.delete(entry.pack)
  }

  private forgetAll(): void {
    this.packs.clear()
    this.changedKeys.clear()
  }

  private watchChanges(): void {
    const { db } = this
    // Such a connection changes nothing, and could make no trigger.
    if (db.readonly || db.pragma('query_only', { simple: true })) return
    db.function('note_changed_pack', (uuid) => void this.packs.delete(uuid))
    db.function('note_changed_key', (key) => void (this.changedKeys.add(key).size > PAGE && this.forgetAll()))
    for (const [table, column] of [['levels', 'pack'], ...TABLES_BY_KEY.map((table) => [table, 'key'])]) {
      for (const [event, row] of Object.entries({ INSERT: 'new', UPDATE: 'new', DELETE: 'old' })) {
        db.exec(`
          CREATE TEMP TRIGGER ${table}_${event} AFTER ${event} ON main.${table}
          BEGIN SELECT note_changed_${column}(${row}.${column}); END`)
      }
    }
  }
}
