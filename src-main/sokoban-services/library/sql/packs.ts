import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { InputError } from '@shared/errors'
import type { LevelRef, PackKind, PackSummary } from '@shared/games/sokoban/library'
import { ideaInNotes } from '@shared/games/sokoban/pack-looks'
import { msg } from '@shared/messages'
import type { LevelRecord, PackRecord } from '../../../games/sokoban/records'
import { levelWriter, SOLVED, SOLVED_BY_PLAYER } from './levels'

export interface PackHeader {
  uuid: string
  kind: PackKind
  title: string
  author: string
  notes: string
}

export interface PackRepository {
  /** In the library's order. */
  headers(): PackHeader[]
  list(): PackSummary[]
  rename(uuid: string, title: string): void
  /** Packs that are not named follow those that are. */
  reorder(uuids: string[]): void
  /** Null takes them out of their groups. */
  setGroup(uuids: string[], group: string | null): void
  /** Its solutions and snapshots stay. */
  remove(uuid: string): void
  replaceOwnLevel(place: LevelRef, level: LevelRecord): void
  removeOwnLevel(place: LevelRef): void
}

/** Adds an empty pack at the end of the library, and gives its UUID. Call it inside a transaction. */
export function packWriter(db: Database): (pack: Omit<PackRecord, 'levels'>) => string {
  const insert = db.prepare(`
    INSERT INTO packs (uuid, kind, title, source_title, author, notes, position, changed_at)
    VALUES (@uuid, @kind, @title, @title, @author, @notes, (SELECT ifnull(max(position), 0) + 1 FROM packs), @now)`)
  return ({ uuid = randomUUID(), kind, title, author, notes }) => {
    insert.run({ uuid, kind, title, author, notes, now: Date.now() })
    return uuid
  }
}

export function packRepository(db: Database): PackRepository {
  const writeLevel = levelWriter(db)
  const selectHeaders = db.prepare<[], PackHeader>(
    'SELECT uuid, kind, title, author, notes FROM packs ORDER BY position, rowid',
  )
  const selectSummaries = db.prepare<[], PackSummary & { builtInNotes: string | null }>(`
    SELECT uuid, kind, title, author, iif(kind = 'built-in', notes, NULL) AS builtInNotes,
      group_name AS "group", changed_at AS changedAt,
      ifnull(levels, 0) AS levels, ifnull(playable, 0) AS playable,
      ifnull(solved, 0) AS solved, ifnull(solvedByPlayer, 0) AS solvedByPlayer
    FROM packs LEFT JOIN (
      SELECT pack, count(*) AS levels, count(key) AS playable,
        sum(${SOLVED}) AS solved, sum(${SOLVED_BY_PLAYER}) AS solvedByPlayer
      FROM levels INDEXED BY levels_by_key GROUP BY pack
    ) ON pack = uuid ORDER BY position, packs.rowid`)
  const rename = db.prepare('UPDATE packs SET title = ? WHERE uuid = ?')
  const place = db.prepare('UPDATE packs SET position = ? WHERE uuid = ?')
  const setGroup = db.prepare('UPDATE packs SET group_name = ? WHERE uuid IN (SELECT value FROM json_each(?))')
  const rememberRooms = db.prepare(`
    UPDATE rooms SET orientation = levels.orientation, pack_title = packs.title, number = levels.number,
      title = levels.title, author = iif(levels.author = '', packs.author, levels.author), board = levels.board
    FROM levels JOIN packs ON uuid = pack WHERE pack = ? AND levels.key = rooms.key`)
  const removeLevels = db.prepare('DELETE FROM levels WHERE pack = ?')
  const removePack = db.prepare('DELETE FROM packs WHERE uuid = ?')
  const selectLast = db.prepare<[string], number>('SELECT ifnull(max(number), 0) FROM levels WHERE pack = ?').pluck()
  const touchOwn = db.prepare("UPDATE packs SET changed_at = ? WHERE uuid = ? AND kind = 'own'")
  const removeLevel = db.prepare('DELETE FROM levels WHERE pack = ? AND number = ?')
  // Renumbering goes through negative numbers, so that no two levels ever share one.
  const negateLater = db.prepare('UPDATE levels SET number = 1 - number WHERE pack = ? AND number > ?')
  const restoreSigns = db.prepare('UPDATE levels SET number = -number WHERE pack = ? AND number < 0')

  function beginChange({ pack, number }: LevelRef): void {
    if (touchOwn.run(Date.now(), pack).changes === 0 || number < 1 || number > selectLast.get(pack)!) {
      throw new InputError(msg('library.notOwnLevel'))
    }
  }

  return {
    headers: () => selectHeaders.all(),
    list: () =>
      selectSummaries
        .all()
        .map(({ builtInNotes, ...pack }) => (builtInNotes ? { ...pack, idea: ideaInNotes(builtInNotes) } : pack)),
    rename: (uuid, title) => void rename.run(title, uuid),
    reorder: db.transaction((uuids: string[]) => {
      const order = new Set([...uuids, ...selectHeaders.all().map(({ uuid }) => uuid)])
      for (const [index, uuid] of [...order].entries()) place.run(index + 1, uuid)
    }).immediate,
    setGroup: (uuids, group) => void setGroup.run(group, JSON.stringify(uuids)),
    remove: db.transaction((uuid: string) => {
      rememberRooms.run(uuid)
      removeLevels.run(uuid)
      removePack.run(uuid)
    }).immediate,
    replaceOwnLevel: db.transaction((place: LevelRef, level: LevelRecord) => {
      beginChange(place)
      writeLevel(place, level)
    }).immediate,
    removeOwnLevel: db.transaction((place: LevelRef) => {
      beginChange(place)
      removeLevel.run(place.pack, place.number)
      negateLater.run(place.pack, place.number)
      restoreSigns.run(place.pack)
    }).immediate,
  }
}
