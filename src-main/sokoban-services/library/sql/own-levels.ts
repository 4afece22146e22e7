import type { Database } from 'better-sqlite3'
import type { LevelRef } from '@shared/games/sokoban/library'
import type { LevelRecord } from '../../../games/sokoban/records'
import { levelWriter } from './levels'
import { packWriter } from './packs'

/** A level of the player's own is told from others by all of these; an absent one matches anything. */
export type OwnLevel = Pick<LevelRecord, 'board'> & Partial<Pick<LevelRecord, 'title' | 'author' | 'notes'>>

export interface OwnLevelRepository {
  /** Where a level that was at `place` is now, since removing a level renumbers those after it. */
  find(place: LevelRef, level: OwnLevel): LevelRef | undefined
  /** Appends to the player's pack that has this title now, which is made if need be. Never changes another level. */
  add(packTitle: string, level: LevelRecord, evenIfThere: boolean): LevelRef
}

export function ownLevelRepository(db: Database): OwnLevelRepository {
  const [writePack, writeLevel] = [packWriter(db), levelWriter(db)]
  const selectNearest = db.prepare<object, LevelRef>(`
    SELECT pack, number FROM levels JOIN packs ON uuid = pack
    WHERE pack = @pack AND kind = 'own' AND board = @board
      AND levels.title = ifnull(@title, levels.title) AND levels.notes = ifnull(@notes, levels.notes)
      AND (@author IS NULL OR @author = levels.author OR (levels.author = '' AND @author = packs.author))
    ORDER BY number > @number, abs(number - @number) LIMIT 1`)
  const selectPack = db
    .prepare<[string], string>("SELECT uuid FROM packs WHERE kind = 'own' AND title = ? ORDER BY position")
    .pluck()
  const selectNext = db
    .prepare<[string], number>('SELECT ifnull(max(number), 0) + 1 FROM levels WHERE pack = ?')
    .pluck()
  const touch = db.prepare('UPDATE packs SET changed_at = ? WHERE uuid = ?')

  function find({ pack, number }: LevelRef, { board, title, author, notes }: OwnLevel): LevelRef | undefined {
    return selectNearest.get({ pack, number, board, title, author, notes })
  }

  return {
    find,
    add: db.transaction((title: string, level: LevelRecord, evenIfThere: boolean) => {
      const pack = selectPack.get(title) ?? writePack({ kind: 'own', title, author: '', notes: '' })
      const end = { pack, number: selectNext.get(pack)! }
      const same = evenIfThere ? undefined : find(end, level)
      if (same) return same
      writeLevel(end, level)
      touch.run(Date.now(), pack)
      return end
    }).immediate,
  }
}
