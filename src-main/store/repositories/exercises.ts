import type { Database } from 'better-sqlite3'
import type { Moves, Setup } from '@shared/game'
import { readMoves, writeMoves } from '@shared/moves'
import type { PracticeOverview, Schedule } from '@shared/practice'

export interface StoredExercise {
  key: string
  position: { game: string; id: string; setup: Setup; moves: Moves }
  /** What the review found there. The store does not read it. */
  finding: object
  schedule: Schedule
}

export interface ExerciseRepository {
  /** A position that is here already is left as it is, even if it is learnt or removed. */
  add(exercises: StoredExercise[]): void
  get(key: string): StoredExercise | undefined
  overview(now: number): PracticeOverview
  reschedule(key: string, schedule: Schedule, answeredAt: number): void
  remove(key: string): void
}

type ExerciseRow = Record<'game' | 'id' | 'setup' | 'moves' | 'finding', string> & {
  streak: number
  dueAt: number | null
}

export function exerciseRepository(db: Database): ExerciseRepository {
  const insert = db.prepare(`
    INSERT OR IGNORE INTO exercises (key, game, game_id, setup, moves, finding, streak, due_at)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)`)
  const select = db.prepare<[string], ExerciseRow>(`
    SELECT game, game_id AS id, setup, moves, finding, streak, due_at AS dueAt
    FROM exercises WHERE key = ? AND NOT removed`)
  const selectDue = db
    .prepare<[number], string>('SELECT key FROM exercises WHERE due_at <= ? AND NOT removed ORDER BY due_at, rowid')
    .pluck()
  const selectOthers = db.prepare<[number], { waiting: number; learnt: number; nextDueAt: number | null }>(`
    SELECT count(due_at) AS waiting, count(*) - count(due_at) AS learnt, min(due_at) AS nextDueAt
    FROM exercises WHERE (due_at IS NULL OR due_at > ?) AND NOT removed`)
  const updateSchedule = db.prepare('UPDATE exercises SET streak = ?, due_at = ?, answered_at = ? WHERE key = ?')
  const markRemoved = db.prepare('UPDATE exercises SET removed = 1 WHERE key = ?')

  return {
    add: db.transaction((exercises: StoredExercise[]) => {
      for (const { key, position, finding, schedule } of exercises) {
        const { game, id, setup, moves } = position
        const texts = [JSON.stringify(setup), writeMoves(moves), JSON.stringify(finding)]
        insert.run(key, game, id, ...texts, schedule.streak, schedule.dueAt ?? null)
      }
    }).immediate,
    get(key) {
      const row = select.get(key)
      if (!row) return undefined
      const { game, id, setup, moves, finding, streak, dueAt } = row
      return {
        key,
        position: { game, id, setup: JSON.parse(setup), moves: moves ? readMoves(moves) : [] },
        finding: JSON.parse(finding),
        schedule: { streak, dueAt: dueAt ?? undefined },
      }
    },
    overview(now) {
      const { nextDueAt, ...counts } = selectOthers.get(now)!
      return { due: selectDue.all(now), ...counts, nextDueAt: nextDueAt ?? undefined }
    },
    reschedule: (key, { streak, dueAt }, answeredAt) => void updateSchedule.run(streak, dueAt ?? null, answeredAt, key),
    remove: (key) => void markRemoved.run(key),
  }
}
