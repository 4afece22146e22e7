import type { Database } from 'better-sqlite3'
import type { Solution } from '@shared/games/sokoban/library'
import type { Whose } from '@shared/games/sokoban/library-search'
import { bestFor, isBetter, OBJECTIVES, type Measures } from '@shared/games/sokoban/measures'
import { CONDITION_OF } from './solution-search'
import { SOLUTION_COLUMNS, SOLUTION_ORDER, solutionOfRow, type SolutionRow } from './solutions'

/** Its moves are in the stored orientation. */
export type Improvement = Solution & { key: string; lurd: string }

/** Remembers which solutions have been exported as improvements. */
export interface ExportRepository {
  /** For each level: its best for each objective, where that beats every solution exported so far. */
  improved(keys: string[], whose: Whose): Improvement[][]
  mark(solutions: (Measures & { id: string; key: string })[]): void
}

export function exportRepository(db: Database): ExportRepository {
  const selectExported = db.prepare<[string], Measures>(`
    SELECT moves, pushes, box_lines AS boxLines, box_changes AS boxChanges, pushing_sessions AS pushingSessions,
      player_lines AS playerLines
    FROM exported_solutions WHERE key = ?`)
  const insert = db.prepare(`
    INSERT OR IGNORE INTO exported_solutions
      (key, id, moves, pushes, box_lines, box_changes, pushing_sessions, player_lines)
    VALUES (@key, @id, @moves, @pushes, @boxLines, @boxChanges, @pushingSessions, @playerLines)`)

  function improved(keys: string[], whose: Whose): Improvement[][] {
    const selectSolutions = db.prepare<[string], SolutionRow>(
      `SELECT ${SOLUTION_COLUMNS} FROM solutions WHERE key = ? AND ${CONDITION_OF[whose]} ORDER BY ${SOLUTION_ORDER}`,
    )
    return keys.map((key) => {
      const solutions = selectSolutions.all(key).map((row) => ({ ...solutionOfRow(row), key, lurd: row.lurd }))
      const exported = selectExported.all(key)
      const bests = OBJECTIVES.flatMap((objective) => {
        const best = bestFor(solutions, objective)
        return best && exported.every((old) => isBetter(best, old, objective)) ? [best] : []
      })
      return [...new Set(bests)]
    })
  }

  return {
    improved,
    mark: db.transaction<ExportRepository['mark']>((solutions) => solutions.forEach((solution) => insert.run(solution)))
      .immediate,
  }
}
