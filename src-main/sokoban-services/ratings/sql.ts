import type { Database } from 'better-sqlite3'
import type { Difficulty } from '@shared/games/sokoban/difficulty'

/** A rating of null says that the level has no solution. */
export interface RatingRepository {
  /** Undefined until it is rated. */
  get(key: string): Difficulty | null | undefined
  /** By the levels' keys. */
  save(ratings: Record<string, Difficulty | null>): void
  /** The handles of the unrated levels, of one pack or of all. */
  wanted(pack?: string): Uint32Array
}

export function ratingRepository(db: Database): RatingRepository {
  const select = db.prepare<[string], Difficulty | null>('SELECT difficulty FROM ratings WHERE key = ?').pluck()
  const write = db.prepare('INSERT OR REPLACE INTO ratings (key, difficulty) VALUES (?, ?)')
  const selectWanted = db
    .prepare<{ pack: string | null }, number>(
      `SELECT rowid FROM levels INDEXED BY levels_by_key
      WHERE key IS NOT NULL AND ifnull(pack = @pack, true) AND key NOT IN (SELECT key FROM ratings)`,
    )
    .pluck()
  return {
    get: (key) => select.get(key),
    save: db.transaction((ratings: Record<string, Difficulty | null>) => {
      for (const rating of Object.entries(ratings)) write.run(rating)
    }).immediate,
    wanted: (pack) => Uint32Array.from(selectWanted.all({ pack: pack ?? null })).sort(),
  }
}
