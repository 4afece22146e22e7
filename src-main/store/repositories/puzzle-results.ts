import type { Database } from 'better-sqlite3'
import { MEDALS } from '@shared/progress'
import type { PuzzleResult } from '@shared/puzzle'
import { readHelp, writeHelp } from '../help-column'

export interface PuzzleResultRepository {
  /** Keeps the result if it is the puzzle's best. */
  add(key: string, result: PuzzleResult): void
  get(key: string): PuzzleResult | undefined
  /** By key, for the keys that start with `prefix`. */
  list(prefix: string): Record<string, PuzzleResult>
}

type ResultRow = Record<'medal' | 'value' | 'direction' | 'helped', number> & {
  key: string
  par: number | null
  help: string | null
}

/** Ends an insert. The better medal wins, then the result without help, then the better value. */
export const KEEPING_BETTER_RESULT = `
  ON CONFLICT DO UPDATE SET (medal, value, direction, par, helped, help) =
    (excluded.medal, excluded.value, excluded.direction, excluded.par, excluded.helped, excluded.help)
  WHERE (excluded.medal, -excluded.helped, excluded.direction * excluded.value) > (medal, -helped, direction * value)`

export function puzzleResultRepository(db: Database): PuzzleResultRepository {
  const upsert = db.prepare(`
    INSERT INTO puzzle_results (key, medal, value, direction, par, helped, help) VALUES (?, ?, ?, ?, ?, ?, ?)
    ${KEEPING_BETTER_RESULT}`)
  const select = db.prepare<[string], ResultRow>('SELECT * FROM puzzle_results WHERE key = ?')
  const selectPrefixed = db.prepare<[string], ResultRow>('SELECT * FROM puzzle_results WHERE instr(key, ?) = 1')
  return {
    add(key, { medal, value, better, par, helped, help }) {
      const direction = better === 'higher' ? 1 : -1
      upsert.run(key, MEDALS.indexOf(medal), value, direction, par ?? null, Number(helped), writeHelp(help))
    },
    get(key) {
      const row = select.get(key)
      return row && resultOfRow(row)
    },
    list: (prefix) => Object.fromEntries(selectPrefixed.all(prefix).map((row) => [row.key, resultOfRow(row)])),
  }
}

function resultOfRow({ medal, value, direction, par, helped, help }: ResultRow): PuzzleResult {
  return {
    medal: MEDALS[medal],
    value,
    better: direction > 0 ? 'higher' : 'lower',
    par: par ?? undefined,
    helped: Boolean(helped),
    help: readHelp(help),
  }
}
