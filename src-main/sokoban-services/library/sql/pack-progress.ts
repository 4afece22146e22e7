import type { Database } from 'better-sqlite3'
import type { MedalCounts } from '@shared/progress'
import { medalRepository } from '../../pars/medals-sql'
import { SOLVED_BY_PLAYER } from './levels'

export interface NextLevel {
  number: number
  title: string
}

export interface PackProgress {
  uuid: string
  title: string
  /** Null for any other pack. */
  builtInNotes: string | null
  /** Its playable levels. */
  total: number
  medals?: MedalCounts
  /** The first unsolved level, or else the first that is short of gold. */
  next?: NextLevel
}

export interface PackProgressRepository {
  /** In the library's order, without the packs that have nothing to play. */
  list(): PackProgress[]
}

export function packProgressRepository(db: Database): PackProgressRepository {
  const medals = medalRepository(db)
  const selectPacks = db.prepare<[], Omit<PackProgress, 'medals' | 'next'>>(`
    SELECT uuid, title, iif(kind = 'built-in', notes, NULL) AS builtInNotes, total
    FROM packs JOIN (
      SELECT pack, count(*) AS total FROM levels INDEXED BY levels_by_key WHERE key IS NOT NULL GROUP BY pack
    ) ON pack = uuid ORDER BY position, packs.rowid`)
  const selectUnsolved = db.prepare<[string], NextLevel>(`
    SELECT number, title FROM levels
    WHERE pack = ? AND key IS NOT NULL AND NOT ${SOLVED_BY_PLAYER} ORDER BY number LIMIT 1`)
  const selectLevel = db.prepare<[string, number], NextLevel>(
    'SELECT number, title FROM levels WHERE pack = ? AND number = ?',
  )
  return {
    list() {
      const won = medals.byPack()
      return selectPacks.all().map((pack) => {
        const { medals, firstShortOfGold = 0 } = won[pack.uuid] ?? {}
        return { ...pack, medals, next: selectUnsolved.get(pack.uuid) ?? selectLevel.get(pack.uuid, firstShortOfGold) }
      })
    },
  }
}
