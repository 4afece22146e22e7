import { InputError, isInputError } from '@shared/errors'
import type { Move } from '@shared/game'
import type { Drawing, Solution, SolutionOutcome } from '@shared/games/sokoban/library'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import type { LevelInPlay, LevelSource, OpenLevel } from '@shared/games/sokoban/play'
import { writeBoard } from '../../games/sokoban/formats/board'
import { readLurd, replayLurd } from '../../games/sokoban/formats/lurd'
import { sokoban } from '../../games/sokoban/game'
import { fromStored, identify, toStored } from '../../games/sokoban/key'
import { idOfRows, positionOfRows, type Position } from '../../games/sokoban/position'
import type { Slot } from '../../session/autosave'
import type { Table } from '../../session/game-session'
import type { Tables } from '../../session/sessions'
import type { Store } from '../../store/store'
import type { Library } from '../library/library'
import { Session } from './level-session'

const LAST_LEVEL = 'sokoban.lastLevel'
const LAST_IN_REVERSE = 'sokoban.lastInReverse'

export interface SessionListener {
  /** Called after the commit. */
  solved(table: Table, outcome: SolutionOutcome): void
  unsaved(table: Table, error: unknown): void
}

/** Opens levels on tables, and keeps each solution the moment it is played. */
export class Sessions {
  private readonly byTable = new WeakMap<Table, Session>()

  constructor(
    private readonly tables: Tables,
    private readonly library: Library,
    private readonly store: Store,
    private readonly listener: SessionListener,
  ) {
    tables.on('finish', (table) => this.keepSolution(table))
  }

  get(table: string): Session {
    const session = this.byTable.get(this.tables.get(table))
    if (!session) throw new InputError('That game is not Sokoban.')
    return session
  }

  /** Without a source: the level played last, in the direction that it was played, or else the first unsolved one. */
  async open(chosen?: LevelSource, inReverse?: boolean): Promise<OpenLevel> {
    const usual = chosen ? { source: chosen, reverse: false } : await this.usualLevel()
    if (!usual) throw new InputError('There are no levels to play. Import a pack in the Library.')
    const { source } = usual
    const reverse = inReverse ?? usual.reverse
    const level = await this.find(source)
    const isTrial = 'trial' in source && source.trial
    const slot = isTrial ? undefined : slotOf(level, reverse)
    const table = await this.tables.openLevel(sokoban, idOfRows(level.rows), reverse ? { reverse } : {}, slot)
    // If the disk refuses, autosave says so at the first move.
    if (!isTrial) this.rememberLevel(source, reverse).catch(() => {})
    return this.seat(table, level)
  }

  async preview(): Promise<Drawing | undefined> {
    const usual = (await this.store.settings.get(LAST_LEVEL)) !== undefined && (await this.usualLevel())
    if (!usual) return undefined
    const level = await this.find(usual.source)
    const play = await this.tables.autosave.load(sokoban, slotOf(level, usual.reverse))
    return play && !play.isOver ? { ...level, rows: rowsOfGrid(sokoban.grid(play.state as Position)) } : level
  }

  async watchSolution(id: string, source?: LevelSource): Promise<OpenLevel> {
    const recording = await this.library.solutions.recording(id, source && (await this.find(source)))
    return this.watchMoves(source ?? { drawing: recording.level }, recording.lurd, recording.solution)
  }

  async watchMoves(source: LevelSource, text: string, solution?: Solution): Promise<OpenLevel> {
    const level = await this.find(source)
    const { lurd } = replayLurd(positionOfRows(level.rows), readLurd(text))
    return this.seat(this.tables.openRecording(sokoban, idOfRows(level.rows), {}, lurd.split('')), level, solution)
  }

  /** Building on moves that are not the player's own unaided work counts as taking help. */
  async playOnFrom(recording: string): Promise<LevelSource> {
    const { table, level, solution } = this.get(recording)
    const { place, rows, title, author, notes } = level
    const source = place ? { place } : { drawing: { rows, title, author, notes } }
    const attempt = this.get((await this.open(source)).view.state.table).table
    if (solution?.origin === 'assisted') attempt.markHelped()
    attempt.restore(table.play.history.line, table.play.ply, solution?.mine ? 'player' : 'hint')
    this.tables.close(attempt.id)
    return source
  }

  private seat(table: Table<Position>, level: LevelInPlay, solution?: Solution): OpenLevel {
    this.byTable.set(table, new Session(table, level, solution))
    return { level, solution, view: table.view() }
  }

  private async find(source: LevelSource): Promise<LevelInPlay> {
    if ('place' in source) return { ...(await this.library.levels.get(source.place)), place: source.place }
    const { key } = identify(positionOfRows(source.drawing.rows))
    return { ...source.drawing, key, bests: await this.library.solutions.bests(key) }
  }

  private async rememberLevel(source: LevelSource, reverse: boolean): Promise<void> {
    await Promise.all([this.store.settings.set(LAST_LEVEL, source), this.store.settings.set(LAST_IN_REVERSE, reverse)])
  }

  private async usualLevel(): Promise<{ source: LevelSource; reverse: boolean } | undefined> {
    const last = (await this.store.settings.get(LAST_LEVEL)) as LevelSource | undefined
    try {
      const reverse = (await this.store.settings.get(LAST_IN_REVERSE)) === true
      if (last && (await this.find(last))) return { source: last, reverse }
    } catch (error) {
      // Its pack has been removed or changed since.
      if (!isInputError(error)) throw error
    }
    const place = await this.library.levels.first()
    return place && { source: { place }, reverse: false }
  }

  private keepSolution(table: Table): void {
    const session = this.byTable.get(table)
    const lurd = session?.winningMoves()
    if (!session || !lurd) return
    const { level } = session
    const { origin } = table
    this.tables.unsaved.add({
      kind: 'solution',
      write: async () => this.listener.solved(table, await this.library.solutions.add(level, lurd, { origin })),
      onFailure: (error) => this.listener.unsaved(table, error),
      asLevelFile: () => `${writeBoard(level.rows)}\nTitle: ${level.title}\n\nSolution\n${lurd}\n\n`,
    })
  }
}

/** Every turned or mirrored copy of a level shares one history. */
function slotOf({ rows }: Drawing, reverse: boolean): Slot {
  const { key, orientation } = identify(positionOfRows(rows))
  const turning =
    (turn: typeof toStored) =>
    (moves: Move[]): Move[] =>
      turn(moves.join(''), orientation).split('')
  return {
    name: `sokoban ${key} ${reverse ? 'reverse' : 'forward'}`,
    copy: { id: idOfRows(rows), toStored: turning(toStored), fromStored: turning(fromStored) },
  }
}
