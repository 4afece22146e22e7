import type { Database } from 'better-sqlite3'
import type { HelpTaken } from '@shared/help'
import { defineMostHelp, readHelp, writeHelp } from '../help-column'

export interface HelpedBoardRepository {
  /** The help taken on a board, if it is marked. */
  get(game: string, board: string): HelpTaken | undefined
  add(game: string, board: string, help?: HelpTaken): void
}

export function helpedBoardRepository(db: Database): HelpedBoardRepository {
  defineMostHelp(db)
  const select = db.prepare<[string, string], { help: string | null }>(
    'SELECT help FROM helped_boards WHERE game = ? AND board = ?',
  )
  const upsert = db.prepare(`
    INSERT INTO helped_boards (game, board, help) VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET help = most_help(help, excluded.help) WHERE help IS NOT most_help(help, excluded.help)`)
  return {
    get(game, board) {
      const row = select.get(game, board)
      return row && (readHelp(row.help) ?? {})
    },
    add: (game, board, help) => void upsert.run(game, board, writeHelp(help)),
  }
}
