import { EventEmitter } from 'node:events'
import { InputError } from '@shared/errors'
import type { Move, Setup } from '@shared/game'
import type { PlayUpdate } from '@shared/play'
import type { Game } from '../games/contract'
import type { Store } from '../store/store'
import { Autosave, type Slot } from './autosave'
import { HelpedBoards } from './helped-boards'
import { Play } from './timeline'
import type { PlayOrder } from './play-order'
import { Table, type TableHost, type TableKind } from './game-session'
import { UnsavedWork, type WorkKind } from './unsaved-work'

/** A reloaded window never closes its tables, so the oldest are closed for it. */
const MOST_OPEN = 16

interface TableEvents {
  update: [table: Table, update: PlayUpdate]
  /** A move or a redo has just ended the game. */
  finish: [table: Table]
  /** An unfinished game has been left for a new one. */
  abandon: [play: Play]
  /** A save file has been loaded. */
  load: [play: Play]
  close: [table: Table]
  saveFailure: [error: unknown]
}

/** The tables that are open. */
export class Tables extends EventEmitter<TableEvents> {
  readonly autosave: Autosave
  readonly unsaved = new UnsavedWork()
  readonly helpedBoards: HelpedBoards
  private readonly open = new Map<string, Table>()
  private readonly host: TableHost

  constructor(store: Store) {
    super()
    this.autosave = new Autosave(store, (error) => this.emit('saveFailure', error))
    this.helpedBoards = new HelpedBoards(store, this.unsaved)
    this.host = {
      autosave: this.autosave,
      helpedBoards: this.helpedBoards,
      publish: (table, update) => this.emit('update', table, update),
      finished: (table) => this.emit('finish', table),
    }
  }

  /** What is not in the database yet: nothing, unless a write is under way or the disk refuses. */
  get unsavedKinds(): WorkKind[] {
    const kinds = new Set(this.unsaved.writes.map(({ kind }) => kind))
    if (this.autosave.hasUnsaved) kinds.add('game')
    return [...kinds]
  }

  async flush(): Promise<void> {
    await Promise.all([this.autosave.flush(), this.unsaved.flush()])
  }

  get(id: string): Table {
    const table = this.open.get(id)
    if (!table) throw new InputError('That game is no longer open.')
    return table
  }

  /** Opens a fixed board where it was left, or at its start with redo intact if it was finished. With no slot, nothing is saved. */
  async openLevel<State>(game: Game<State>, id: string, setup: Setup, slot?: Slot): Promise<Table<State>> {
    const stored = slot && ((await this.autosave.load(game, slot)) as Play<State> | undefined)
    const play = stored ?? new Play(game, { id, setup })
    if (play.isOver) {
      play.seek(0)
      play.beginTry()
    }
    // A merge can leave a level with an attempt from each computer.
    return this.add('level', play, slot, slot && (await this.autosave.orderOf(slot)))
  }

  /** Opens moves to watch, at their end. */
  openRecording<State>(game: Game<State>, id: string, setup: Setup, moves: Move[]): Table<State> {
    const steps = moves.length ? [{ parent: 0, ply: 0, moves, chooser: 'player' as const }] : []
    return this.add('recording', new Play(game, { id, setup, tip: steps.length, ply: moves.length }, steps))
  }

  add<State>(kind: TableKind, play: Play<State>, slot?: Slot, order?: PlayOrder): Table<State> {
    for (const other of this.open.values()) {
      if (this.open.size >= MOST_OPEN || (slot && other.slot?.name === slot.name)) this.close(other.id)
    }
    const table = new Table(this.host, kind, play, slot, order)
    this.open.set(table.id, table)
    return table
  }

  close(id: string): void {
    const table = this.open.get(id)
    this.open.delete(id)
    if (table) this.emit('close', table)
  }
}
