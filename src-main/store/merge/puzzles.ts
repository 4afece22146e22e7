import type { Database } from 'better-sqlite3'
import { msg } from '@shared/messages'
import { KEEPING_BETTER_RESULT } from '../repositories/puzzle-results'
import type { MergeReport } from './report'

/** A puzzle that both have won keeps the better result. */
export function mergePuzzles(db: Database): MergeReport {
  const count = db
    .prepare(`INSERT INTO main.puzzle_results SELECT * FROM theirs.puzzle_results WHERE true ${KEEPING_BETTER_RESULT}`)
    .run().changes
  return { added: [{ field: 'puzzles', count, message: msg('puzzle.merged', { count }), rank: 1 }], notMerged: [] }
}
