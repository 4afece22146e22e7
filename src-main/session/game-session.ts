import { randomUUID } from 'node:crypto'
import { InputError } from '@shared/errors'
import type { Move } from '@shared/game'
import type { Chooser, PlayChange, PlayState, PlayUpdate, PlayView, Stride } from '@shared/play'
import type { Autosave, Slot } from './autosave'
import type { HelpedBoards } from './helped-boards'
import type { Play } from './timeline'
import { PlayOrder } from './play-order'
import { describeChange } from './views'

/**
 * `dealt`: a board from New, which is scored and can be replaced. `level`: a fixed board that is tried again and
 * again. `recording`: moves to watch.
 */
export type TableKind = 'dealt' | 'level' | 'recording'

export interface TableHost {
  autosave: Autosave
  helpedBoards: HelpedBoards
  publish(table: Table, update: PlayUpdate): void
  /** A move or a redo has just ended the game. */
  finished(table: Table): void
}

/** A play that is open on screen. Every change goes through here, to be saved and published. */
export class Table<State = unknown> {
  readonly id = randomUUID()
  version = 0
  /** The version at which Undo last stepped into an earlier game. Until something changes, Redo steps out again. */
  private steppedBackAt?: number

  constructor(
    private readonly host: TableHost,
    readonly kind: TableKind,
    public play: Play<State>,
    readonly slot?: Slot,
    private readonly order = new PlayOrder(),
  ) {}

  /** How much of the present line is the player's own work. */
  get origin(): 'played' | 'assisted' | 'solver' {
    const choosers = this.play.history.choosers(0, this.play.ply)
    if (choosers.has('solver')) return 'solver'
    return choosers.has('hint') || this.play.record.helped ? 'assisted' : 'played'
  }

  /** Makes one step. Throws an `InputError`, changing nothing, if a move is illegal. */
  move(moves: readonly Move[], chooser: Chooser = 'player'): void {
    if (this.kind === 'recording') throw new InputError('A recording takes no moves.')
    if (chooser !== 'computer' && this.play.seatToMove()?.strength) throw new InputError("It is the computer's turn.")
    if (moves.length) this.change('move', () => this.play.move(moves, chooser))
  }

  /** Lays moves ahead of the cursor, for Redo to play. */
  lay(moves: readonly Move[], chooser: Chooser): void {
    this.change('seek', () => this.play.lay(moves, chooser))
  }

  /** Goes to `ply` of the line `moves` from the start, which becomes a branch if it is new. */
  restore(moves: readonly Move[], ply: number, chooser: Chooser = 'player'): void {
    const { play } = this
    play.game.apply(play.stateAt(0), moves)
    this.change('seek', () => {
      play.seek(0)
      if (moves.length) play.move(moves, chooser)
      play.seek(ply)
    })
  }

  /** At the start, a fresh press undoes Restart, or else steps into the game before; a `held` one stops there. */
  async undo(stride: Stride, held = false): Promise<void> {
    const { play } = this
    const { restartedFrom, uuid } = play.record
    if (!play.isAtStart) return this.change('undo', () => play.seek(play.undoTarget(this.strideFor(stride))))
    if (held) return
    if (restartedFrom) return this.seek(restartedFrom)
    if (await this.switchTo(this.order.neighbour(uuid, -1))) this.steppedBackAt = this.version
  }

  /** At the end of the line, a fresh press steps into the game after; a `held` one stops there. */
  async redo(stride: Stride, held = false): Promise<void> {
    const { play } = this
    const hasMoves = play.ply < play.history.line.length
    const later = held ? undefined : this.order.neighbour(play.record.uuid, 1)
    if (later && (!hasMoves || this.steppedBackAt === this.version)) await this.switchTo(later)
    else if (hasMoves) this.change('redo', () => play.seek(play.redoTarget(this.strideFor(stride))))
  }

  async returnToLatest(): Promise<void> {
    if (this.order.latest !== this.play.record.uuid) await this.switchTo(this.order.latest)
  }

  seek(ply: number): void {
    this.change('seek', () => this.play.seek(ply))
  }

  restart(): void {
    if (this.play.ply === 0) return
    this.change('seek', () => {
      this.play.restart()
      if (this.kind === 'level') this.play.beginTry()
    })
  }

  follow(tip: number, ply?: number): void {
    if (tip > this.play.history.steps.length) throw new InputError('The history has no such line.')
    this.change('seek', () => this.play.follow(tip, ply))
  }

  /** A recording is not saved, but help with it is help with its board. */
  markHelped(): void {
    if (this.play.record.helped) return
    this.play.record.helped = true
    if (this.kind !== 'level') this.host.helpedBoards.add(this.play)
    this.save()
  }

  /** Puts another play on the table, as New does. Undo brings the old one back. */
  replace(play: Play<State>): void {
    this.order.moveToEnd(this.play.record)
    this.save()
    this.order.moveToEnd(play.record)
    this.seat(play)
  }

  view(): PlayView {
    const { game, record, state } = this.play
    const { id, setup } = record
    return {
      header: { game: record.game, id, setup, params: this.play.params, watching: this.kind === 'recording' },
      state: this.state(),
      grid: game.grid(state),
    }
  }

  private state(): PlayState {
    const { game, record, state, history, ply } = this.play
    const laterGames = this.order.countAfter(record.uuid)
    return {
      ...game.outcome(state),
      table: this.id,
      play: record.uuid,
      scoredAs: this.play.originalUuid,
      version: this.version,
      turn: game.turn?.(state),
      facts: game.facts(state),
      ply,
      length: history.line.length,
      effort: game.effort(state),
      lastMove: history.line[ply - 1],
      canUndo: Boolean(!this.play.isAtStart || record.restartedFrom || this.order.neighbour(record.uuid, -1)),
      canRedo: ply < history.line.length || laterGames > 0,
      laterGames,
      undone: record.undone,
      helped: record.helped,
      description: game.describe(state),
    }
  }

  /** A recording is one long step, with no gestures to go by. */
  private strideFor(stride: Stride): Stride {
    return this.kind === 'recording' && stride === 'step' ? 'move' : stride
  }

  private change(cause: PlayChange['cause'], act: () => void): void {
    const { play } = this
    const { state: before, ply: fromPly } = play
    act()
    this.version++
    this.save()
    this.host.publish(this, { ...describeChange(play, before, fromPly, cause), state: this.state() })
    if ((cause === 'move' || cause === 'redo') && play.isOver && this.kind !== 'recording') this.host.finished(this)
  }

  /** Gives whether it did: the table may have changed while the play was being read. */
  private async switchTo(uuid: string | undefined): Promise<boolean> {
    const { play, slot, version } = this
    const other = uuid && slot && ((await this.host.autosave.load(play.game, slot, uuid)) as Play<State> | undefined)
    if (!other) return false
    await this.host.helpedBoards.shareMark(other)
    if (this.version !== version) return false
    this.seat(other)
    return true
  }

  private seat(play: Play<State>): void {
    this.play = play
    this.version++
    this.save()
    this.host.publish(this, this.view())
  }

  private save(): void {
    if (this.slot) this.host.autosave.touch(this.play, this.slot)
  }
}
