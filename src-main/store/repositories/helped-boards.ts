import type { Database } from 'better-sqlite3'
import { mostHelp, type HelpTaken } from '@shared/help'
import { defineMostHelp, readHelp, writeHelp } from '../help-column'
import { definePlainId } from '../plain-id-function'

export interface HelpedBoardRepository {
  /** The help taken on a board, if it is marked under any spelling of its ID. */
  get(game: string, board: string): HelpTaken | undefined
  add(game: string, board: string, help?: HelpTaken): void
}

export function helpedBoardRepository(db: Database): HelpedBoardRepository {
  defineMostHelp(db)
  definePlainId(db)
  const select = db.prepare<{ game: string; board: string }, { help: string | null }>(
    'SELECT help FROM helped_boards WHERE game = :game AND plain_id(game, board) = plain_id(:game, :board)',
  )
  const upsert = db.prepare(`
    INSERT INTO helped_boards (game, board, help) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET help = most_help(help, excluded.help) WHERE help IS NOT most_help(help, excluded.help)`)
  return {
    get(game, board) {
      const marks = select.all({ game, board }).map(({ help }) => readHelp(help))
      return marks.length > 0 ? (marks.reduce((most, help) => mostHelp(most, help)) ?? {}) : undefined
    },
    add: (game, board, help) => void upsert.run(game, board, writeHelp(help)),
  }
}
