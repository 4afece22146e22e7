import type { Database } from 'better-sqlite3'
import { msg } from '@shared/messages'
import { KEEPING_BETTER_RESULT } from '../repositories/puzzle-results'
import type { MergeReport } from './report'
import { copying } from './sql'

/** A puzzle that both have won keeps the better result. */
export function mergePuzzles(db: Database): MergeReport {
  mergeDailyBoards(db)
  const count = db
    .prepare(`INSERT INTO main.puzzle_results SELECT * FROM theirs.puzzle_results WHERE true ${KEEPING_BETTER_RESULT}`)
    .run().changes
  return { added: [{ field: 'puzzles', count, message: msg('puzzle.merged', { count }), rank: 1 }], notMerged: [] }
}

/** A day that both have opened keeps our board, and counts for the streak if either won it in time. */
function mergeDailyBoards(db: Database): void {
  db.exec(copying(db, 'daily_boards'))
  db.exec(`
    UPDATE main.daily_boards AS our SET won_on_the_day = 1 FROM theirs.daily_boards AS their
    WHERE (their.game, their.date) = (our.game, our.date) AND their.won_on_the_day AND NOT our.won_on_the_day`)
}
