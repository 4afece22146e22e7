import type { Database } from 'better-sqlite3'
import type { DailyBoard } from '@shared/daily'

export interface DailyBoardRepository {
  /** A day that has a board keeps it. */
  add(game: string, date: string, board: DailyBoard): void
  get(game: string, date: string): DailyBoard | undefined
  markWonOnTheDay(game: string, date: string): void
  listWonOnTheDay(): { game: string; date: string }[]
}

export function dailyBoardRepository(db: Database): DailyBoardRepository {
  const insert = db.prepare('INSERT INTO daily_boards (game, date, board) VALUES (?, ?, ?) ON CONFLICT DO NOTHING')
  const select = db.prepare<string[], string>('SELECT board FROM daily_boards WHERE game = ? AND date = ?').pluck()
  const markWon = db.prepare('UPDATE daily_boards SET won_on_the_day = 1 WHERE game = ? AND date = ?')
  const selectWon = db.prepare<[], { game: string; date: string }>(
    'SELECT game, date FROM daily_boards WHERE won_on_the_day',
  )
  return {
    add: (game, date, board) => void insert.run(game, date, JSON.stringify(board)),
    get(game, date) {
      const json = select.get(game, date)
      return json === undefined ? undefined : JSON.parse(json)
    },
    markWonOnTheDay: (game, date) => void markWon.run(game, date),
    listWonOnTheDay: () => selectWon.all(),
  }
}
