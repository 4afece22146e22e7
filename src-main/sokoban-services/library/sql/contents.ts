import type { Database } from 'better-sqlite3'
import type { Snapshot, Solution } from '@shared/games/sokoban/library'
import type { LevelRecord } from '../../../games/sokoban/records'
import { snapshotRepository } from './snapshots'
import { SOLUTION_COLUMNS, SOLUTION_ORDER, solutionOfRow, type SolutionRow } from './solutions'

type LevelRow = Pick<LevelRecord, 'key' | 'orientation' | 'title' | 'author' | 'notes' | 'board'> & { number: number }

/** Moves are in the stored orientation. */
export interface LevelContents extends LevelRow {
  solutions: (Solution & { lurd: string })[]
  snapshots: Snapshot[]
}

export interface ContentRepository {
  /** Up to `count` of the levels after number `after`, each with everything that is kept for it. */
  page(pack: string, after: number, count: number): LevelContents[]
}

export function contentRepository(db: Database): ContentRepository {
  const snapshots = snapshotRepository(db)
  const selectLevels = db.prepare<[string, number, number], LevelRow>(`
    SELECT number, key, orientation, title, author, notes, board FROM levels
    WHERE pack = ? AND number > ? ORDER BY number LIMIT ?`)
  const selectSolutions = db.prepare<[string], SolutionRow>(
    `SELECT ${SOLUTION_COLUMNS} FROM solutions WHERE key = ? ORDER BY ${SOLUTION_ORDER}`,
  )
  return {
    page: (pack, after, count) =>
      selectLevels.all(pack, after, count).map((level) => ({
        ...level,
        solutions: selectSolutions.all(level.key ?? '').map((row) => ({ ...solutionOfRow(row), lurd: row.lurd })),
        snapshots: snapshots.ofLevel(level.key ?? ''),
      })),
  }
}
