import type { Database } from 'better-sqlite3'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { damage, isDamage } from './faults'
import { APPLICATION_ID } from './header'
import { MIGRATIONS } from './migrations'
import { countDifferences, differencesFrom, partsOf, schemasOf } from './schema'

/** No release will have a format above this. */
const HIGHEST_FORMAT = 9999

/**
 * The database's format, which is 0 while it is empty. One from a newer release is refused, and one whose tables are
 * not those of its format is damaged.
 */
export function formatOf(db: Database, migrations: readonly string[] = MIGRATIONS): number {
  // In one transaction, since another process may be migrating.
  const { format, application, parts } = db.transaction(() => ({
    format: db.pragma('user_version', { simple: true }) as number,
    application: db.pragma('application_id', { simple: true }),
    parts: partsIfReadable(db),
  }))()
  const schemas = schemasOf(migrations)
  const sameTables = schemas.findLastIndex((schema) => parts && countDifferences(parts, schema.parts) === 0)
  if (format > migrations.length && !isGarbled(format, sameTables)) {
    throw new InputError(msg('disk.newerFormat', { format, newest: migrations.length }))
  }
  if (!parts || differencesFrom(schemas, parts)[format] !== 0)
    throw damage(`The tables are not those of format ${format}.`)
  if (format > 0 && application !== APPLICATION_ID) throw damage('The file is not marked as Quadrille’s.')
  return format
}

/** A newer release's schema may be beyond this SQLite, so failing to read it does not yet prove damage. */
function partsIfReadable(db: Database): Set<string> | undefined {
  try {
    return partsOf(db)
  } catch (error) {
    if (isDamage(error)) return undefined
    throw error
  }
}

/** In doubt the format number is trusted, which leaves the file untouched. `sameTables` is the format that the tables have. */
function isGarbled(format: number, sameTables: number): boolean {
  const hasStrayHighByte = sameTables > 0 && format % 256 === sameTables
  return format > HIGHEST_FORMAT || hasStrayHighByte
}

/** Brings the database to the newest format, wholly or not at all. */
export function migrate(db: Database, migrations: readonly string[] = MIGRATIONS): void {
  if (formatOf(db, migrations) === migrations.length) return
  db.transaction(() => {
    // Read again under the lock: another process may have been first.
    for (const migration of migrations.slice(formatOf(db, migrations))) db.exec(migration)
    db.pragma(`user_version = ${migrations.length}`)
    db.pragma(`application_id = ${APPLICATION_ID}`)
  }).immediate()
}
