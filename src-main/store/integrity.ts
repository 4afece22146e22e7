import { existsSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import { damage } from './faults'
import { forbidsWriting, readHeader } from './header'

/** The column of each table that holds JSON. SQLite cannot tell that one is garbled, but its reader would fail. */
export const JSON_COLUMNS: Record<string, string> = {
  settings: 'value',
  plays: 'setup',
  scores: 'setup',
  skins: 'layout',
}

/** Throws on the damage that SQLite would mistake for something else. Call it before the file is opened. */
export function checkHeader(file: string): void {
  if (existsSync(file) && forbidsWriting(readHeader(file))) throw damage('The header is garbled.')
}

/** Reads the whole database, and throws if it is damaged. */
export function checkIntegrity(db: Database): void {
  const verdict = db.pragma('integrity_check(1)', { simple: true })
  if (verdict !== 'ok') throw damage(String(verdict))
  for (const [table, column] of Object.entries(JSON_COLUMNS)) {
    const garbled = db.prepare(`SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`).get()
    if (garbled) throw damage(`A row of ${table} is garbled.`)
  }
}
