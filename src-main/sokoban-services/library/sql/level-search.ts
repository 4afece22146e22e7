import type { Database } from 'better-sqlite3'
import { bestsOf, type LevelRef } from '@shared/games/sokoban/library'
import type { LevelCard, LevelDetails, LevelFilter } from '@shared/games/sokoban/library-search'
import { standingOf } from '@shared/games/sokoban/par'
import { foldText, searchWords } from '@shared/games/sokoban/search'
import { rowsOfBoard } from '../../../games/sokoban/records'
import { parCondition } from '../../pars/medals-sql'
import { parRows } from '../../pars/par-rows'
import { SOLVED_BY_PLAYER } from './levels'
import { withProblem, type WithProblemText } from './problems'
import { solutionRepository } from './solutions'

/** A search gives only handles, four bytes a level, and a list asks for the cards that are in view. */
export interface LevelSearchRepository {
  search(filter: LevelFilter): Uint32Array
  cards(handles: number[]): (LevelCard | undefined)[]
  details(place: LevelRef): LevelDetails | undefined
}

type CardRow = Omit<LevelCard, 'rows' | 'bests' | 'standing' | 'solverBests' | 'copies' | 'copyCount'> & {
  board: string
}

const COPIES_SHOWN = 3
const HAS_COPY = 'EXISTS (SELECT 1 FROM levels AS copy WHERE copy.key = levels.key AND copy.rowid != levels.rowid)'

export function levelSearchRepository(db: Database): LevelSearchRepository {
  const [solutions, pars] = [solutionRepository(db), parRows(db)]
  const selectPacks = db.prepare<{ pack: string | null }, { uuid: string; names: string }>(
    "SELECT uuid, title || ' ' || author AS names FROM packs WHERE @pack IS NULL OR uuid = @pack ORDER BY position, rowid",
  )
  const selectKey = db.prepare<[number], string>('SELECT key FROM levels WHERE rowid = ?').pluck()
  const selectCard = db.prepare<[number], WithProblemText<CardRow>>(`
    SELECT pack, number, key, problem, levels.title, boxes, board, packs.title AS packTitle, kind AS packKind,
      iif(levels.author = '', packs.author, levels.author) AS author
    FROM levels JOIN packs ON uuid = pack WHERE levels.rowid = ?`)
  const selectNotes = db.prepare<[string, number], { handle: number; notes: string }>(
    'SELECT rowid AS handle, notes FROM levels WHERE pack = ? AND number = ?',
  )
  const selectCopies = db.prepare<[string | null, number], LevelCard['copies'][number]>(`
    SELECT packs.title AS packTitle, number FROM levels JOIN packs ON uuid = pack
    WHERE key = ? AND levels.rowid != ? LIMIT ${COPIES_SHOWN}`)
  const countCopies = db.prepare<[string], number>('SELECT count(*) - 1 FROM levels WHERE key = ?').pluck()

  function search({ pack, text = '', solved, par, size, boxes, duplicates }: LevelFilter): Uint32Array {
    const words = searchWords(text)
    const conditions = [
      'pack = ?',
      ...words.map(() => 'instr(search, ?)'),
      size && 'max(width, height) BETWEEN ? AND ?',
      boxes && 'boxes BETWEEN ? AND ?',
      solved === true && SOLVED_BY_PLAYER,
      solved === false && `key IS NOT NULL AND NOT ${SOLVED_BY_PLAYER}`,
      par && parCondition(par),
      duplicates && HAS_COPY,
    ]
    const select = db
      .prepare<unknown[], number>(
        `SELECT rowid FROM levels WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY number`,
      )
      .pluck()
    const handles = selectPacks.all({ pack: pack ?? null }).flatMap(({ uuid, names }) => {
      // A word in the pack's own names matches all its levels.
      const folded = foldText(names)
      const wanted = words.map((word) => (folded.includes(word) ? '' : word))
      return select.all(uuid, ...wanted, ...(size ?? []), ...(boxes ?? []))
    })
    if (!duplicates) return Uint32Array.from(handles)
    return Uint32Array.from([...Map.groupBy(handles, (handle) => selectKey.get(handle)).values()].flat())
  }

  function card(handle: number): LevelCard | undefined {
    const row = selectCard.get(handle)
    if (!row) return undefined
    const { board, ...level } = withProblem(row)
    const all = level.key ? solutions.ofLevel(level.key) : []
    return {
      ...level,
      rows: rowsOfBoard(board),
      bests: bestsOf(all.filter(({ mine }) => mine)),
      standing: standingOf(all, level.key ? pars.get(level.key) : undefined),
      solverBests: bestsOf(all.filter(({ mine, origin }) => !mine && origin !== 'imported')),
      copies: selectCopies.all(level.key, handle),
      copyCount: level.key ? countCopies.get(level.key)! : 0,
    }
  }

  function details({ pack, number }: LevelRef): LevelDetails | undefined {
    const found = selectNotes.get(pack, number)
    return found && { ...card(found.handle)!, notes: found.notes }
  }

  return { search, cards: (handles) => handles.map(card), details }
}
