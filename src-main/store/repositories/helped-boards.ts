import type { Database } from 'better-sqlite3'

export interface HelpedBoardRepository {
  has(game: string, board: string): boolean
  add(game: string, board: string): void
}

export function helpedBoardRepository(db: Database): HelpedBoardRepository {
  const select = db.prepare('SELECT 1 FROM helped_boards WHERE game = ? AND board = ?')
  const insert = db.prepare('INSERT OR IGNORE INTO helped_boards (game, board) VALUES (?, ?)')
  return {
    has: (game, board) => select.get(game, board) !== undefined,
    add: (game, board) => void insert.run(game, board),
  }
}
