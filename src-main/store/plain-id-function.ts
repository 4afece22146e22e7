import type { Database } from 'better-sqlite3'
import { plainIdOf } from '../games/plain-id'

const defined = new WeakSet<Database>()

/**
 * Lets SQL compare boards with `plain_id(game, id)`. IDs are stored as they were spelt, by this release and earlier
 * ones, so each is read once and remembered.
 */
export function definePlainId(db: Database): void {
  if (defined.has(db)) return
  defined.add(db)
  const known = new Map<string, string>()
  db.function('plain_id', { deterministic: true }, (game: string, id: string) => {
    const key = `${game} ${id}`
    if (!known.has(key)) known.set(key, plainIdOf(game, id))
    return known.get(key)
  })
}
