import type { Database } from 'better-sqlite3'
import type { Move, Setup } from '@shared/game'
import type { HelpTaken } from '@shared/help'
import { readMoves, writeMoves } from '@shared/moves'
import type { BranchNames, MoveSource, Step } from '@shared/play'
import { readHelp, writeHelp } from '../help-column'

export interface PlayRecord {
  uuid: string
  game: string
  id: string
  setup: Setup
  /** The parameters that the board was generated from, if it was. */
  params?: string
  /** The generator's proof that the board can be won. */
  solution?: Move[]
  /** Its place among the plays of its slot, which Undo and Redo step through. */
  sequence: number
  /** For a play loaded from a save file, the play that was first saved. */
  copyOf?: string
  tip: number
  ply: number
  restartedFrom?: number
  undone: boolean
  /** Whether the current attempt took help, on a board that can be attempted repeatedly. */
  helped: boolean
  /** Steps up to this number were made before or during an attempt that took help. */
  helpedSteps: number
  /** How much help the current attempt took, where that is known. */
  help?: HelpTaken
  /** The most that an earlier attempt took. */
  earlierHelp?: HelpTaken
  startedAt: number
  branchNames?: BranchNames
}

export type PlayEntry = Pick<PlayRecord, 'uuid' | 'sequence'>

export interface StoredPlay {
  record: PlayRecord
  steps: Step[]
}

export interface PlayRepository {
  /** The play that was active last in a slot. */
  current(slot: string): StoredPlay | undefined
  byUuid(uuid: string): StoredPlay | undefined
  entries(slot: string): PlayEntry[]
  /** The parameters that the board had when it was last played, if it has been. */
  paramsOfBoard(slot: string, id: string): string | undefined
  /** Makes the play its slot's current one, and appends `steps`, which follow the first `stepsSaved`. */
  save(slot: string, play: StoredPlay, stepsSaved: number): void
}

interface PlayRow {
  uuid: string
  game: string
  game_id: string
  setup: string
  params: string | null
  solution: string | null
  sequence: number
  copy_of: string | null
  tip: number
  ply: number
  restarted_from: number | null
  undone: number
  helped: number
  helped_steps: number
  help: string | null
  earlier_help: string | null
  started_at: number
  branch_names: string
}

export function playRepository(db: Database): PlayRepository {
  const selectCurrent = db.prepare<[string], PlayRow>(
    'SELECT * FROM plays WHERE slot = ? ORDER BY active_at DESC LIMIT 1',
  )
  const selectByUuid = db.prepare<[string], PlayRow>('SELECT * FROM plays WHERE uuid = ?')
  const selectEntries = db.prepare<[string], PlayEntry>('SELECT uuid, sequence FROM plays WHERE slot = ?')
  const selectParams = db
    .prepare<[string, string], string>(
      `SELECT params FROM plays WHERE slot = ? AND game_id = ? COLLATE NOCASE AND params IS NOT NULL
      ORDER BY active_at DESC LIMIT 1`,
    )
    .pluck()
  const selectSteps = db.prepare<[string], { parent: number; ply: number; moves: string; source: MoveSource }>(
    'SELECT parent, ply, moves, chooser AS source FROM steps WHERE play = ? ORDER BY number',
  )
  // `active_at` always rises within a slot, even if the clock is put back. Names are patched, to keep those that
  // a merge has brought while the play was open.
  const upsert = db.prepare(`
    INSERT INTO plays (uuid, game, slot, game_id, setup, params, solution, sequence, copy_of, tip, ply,
      restarted_from, undone, helped, helped_steps, help, earlier_help, started_at, branch_names, active_at)
    VALUES (:uuid, :game, :slot, :id, :setup, :params, :solution, :sequence, :copyOf, :tip, :ply,
      :restartedFrom, :undone, :helped, :helpedSteps, :help, :earlierHelp, :startedAt, :branchNames,
      max(:now, (SELECT coalesce(max(active_at), 0) + 1 FROM plays WHERE slot = :slot)))
    ON CONFLICT (uuid) DO UPDATE SET tip = :tip, ply = :ply, restarted_from = :restartedFrom, undone = :undone,
      helped = :helped, helped_steps = :helpedSteps, help = :help, earlier_help = :earlierHelp,
      branch_names = json_patch(branch_names, :branchNames), sequence = :sequence, active_at = excluded.active_at`)
  const insertStep = db.prepare(
    'INSERT OR IGNORE INTO steps (play, number, parent, ply, moves, chooser) VALUES (?, ?, ?, ?, ?, ?)',
  )

  function load(row: PlayRow | undefined): StoredPlay | undefined {
    if (!row) return undefined
    const steps = selectSteps.all(row.uuid).map((step) => ({ ...step, moves: readMoves(step.moves) }))
    return { record: recordOf(row), steps }
  }

  return {
    current: (slot) => load(selectCurrent.get(slot)),
    byUuid: (uuid) => load(selectByUuid.get(uuid)),
    entries: (slot) => selectEntries.all(slot),
    paramsOfBoard: (slot, id) => selectParams.get(slot, id),
    save: db.transaction((slot: string, { record, steps }: StoredPlay, stepsSaved: number) => {
      upsert.run({
        ...record,
        slot,
        setup: JSON.stringify(record.setup),
        params: record.params ?? null,
        solution: record.solution?.join(' ') ?? null,
        copyOf: record.copyOf ?? null,
        restartedFrom: record.restartedFrom ?? null,
        undone: Number(record.undone),
        helped: Number(record.helped),
        help: writeHelp(record.help),
        earlierHelp: writeHelp(record.earlierHelp),
        branchNames: JSON.stringify(record.branchNames ?? {}),
        now: Date.now(),
      })
      steps.forEach(({ parent, ply, moves, source }, index) => {
        insertStep.run(record.uuid, stepsSaved + index + 1, parent, ply, writeMoves(moves), source)
      })
    }).immediate,
  }
}

function recordOf(row: PlayRow): PlayRecord {
  return {
    uuid: row.uuid,
    game: row.game,
    id: row.game_id,
    setup: JSON.parse(row.setup),
    params: row.params ?? undefined,
    solution: row.solution?.split(' '),
    sequence: row.sequence,
    copyOf: row.copy_of ?? undefined,
    tip: row.tip,
    ply: row.ply,
    restartedFrom: row.restarted_from ?? undefined,
    undone: Boolean(row.undone),
    helped: Boolean(row.helped),
    helpedSteps: row.helped_steps,
    help: readHelp(row.help),
    earlierHelp: readHelp(row.earlier_help),
    startedAt: row.started_at,
    branchNames: row.branch_names === '{}' ? undefined : JSON.parse(row.branch_names),
  }
}
