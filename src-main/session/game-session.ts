import { randomUUID } from 'node:crypto'
import { InputError } from '@shared/errors'
import type { Move, Moves } from '@shared/game'
import { withHelp, type HelpKind, type HelpTaken } from '@shared/help'
import { msg } from '@shared/messages'
import { LONG_RUN } from '@shared/moves'
import type { MoveSource, PlayChange, PlayState, PlayUpdate, PlayView, Stride } from '@shared/play'
import type { Autosave, Slot } from './autosave'
import type { Checkpoints } from './checkpoints'
import { describeChange } from './describe-change'
import type { HelpedBoards } from './helped-boards'
import { Line } from './line'
import { PlayOrder } from './play-order'
import { Timeline } from './timeline'

/**
 * `generated`: a board from New, which is scored and can be replaced. `level`: a fixed board that is tried again and
 * again. `puzzle`: a fixed board on which help is never forgotten. `recording`: moves to watch. `scratch`: a position to
 * try moves in.
 */
export type SessionKind = 'generated' | 'level' | 'puzzle' | 'recording' | 'scratch'

export interface SessionHost {
  autosave: Autosave
  helpedBoards: HelpedBoards
  publish(session: GameSession, update: PlayUpdate): void
  /** The play has had its first help. */
  helped(session: GameSession): void
  /** A move or a redo has just ended the game. */
  finished(session: GameSession): void
}

/** A play that is open on screen. Every change goes through here, to be saved and published. */
export class GameSession<State = unknown> {
  readonly id = randomUUID()
  version = 0
  /** Whether its games go into the scores. */
  isScored: boolean
  /** The version at which Undo last stepped into an earlier game. Until something changes, Redo steps out again. */
  private steppedBackAt?: number
  /** During a retry, `timeline` is a copy that is neither saved nor scored, and the play itself waits here. */
  private retry?: { setAside: Timeline<State>; ply: number }

  constructor(
    private readonly host: SessionHost,
    readonly kind: SessionKind,
    public timeline: Timeline<State>,
    readonly slot?: Slot,
    private readonly order = new PlayOrder(),
  ) {
    this.isScored = kind === 'generated'
  }

  /** The play itself, even during a retry. */
  get ownTimeline(): Timeline<State> {
    return this.retry?.setAside ?? this.timeline
  }

  /** The moves made since the retry began, if there is one. */
  get retryMoves(): Move[] | undefined {
    return this.retry && this.timeline.history.line.slice(this.retry.ply, this.timeline.ply)
  }

  /** Takes moves from the position after `moves`, which start the line, even in a recording, without changing the play. */
  async beginRetry(moves: Moves): Promise<void> {
    const { ownTimeline: setAside, version } = this
    const record = { ...setAside.record, restartedFrom: undefined, helpedSteps: 0 }
    const copy = await Timeline.after(setAside.game, record, moves)
    if (this.version !== version || !setAside.history.line.continuesWith(0, moves))
      throw new InputError(msg('play.changedMeanwhile'))
    this.setTimeline(copy, { setAside, ply: moves.length })
  }

  /** Returns to the play, where it was left. */
  endRetry(): void {
    if (this.retry) this.setTimeline(this.retry.setAside)
  }

  /** Ends the retry, and makes its moves in the play. */
  keepRetry(): void {
    const { retry, retryMoves = [] } = this
    if (!retry) return
    this.endRetry()
    this.seek(retry.ply)
    this.move(retryMoves, 'hint')
  }

  /** How much of the present line is the player's own work. */
  get origin(): 'played' | 'assisted' | 'solver' {
    const sources = this.timeline.history.sources(0, this.timeline.ply)
    if (sources.has('solver')) return 'solver'
    return sources.has('hint') || this.timeline.record.helped ? 'assisted' : 'played'
  }

  /** Makes one step. Throws an `InputError`, changing nothing, if a move is illegal. */
  move(moves: Moves, source: MoveSource = 'player', replayed?: Checkpoints<State>): void {
    if (this.kind === 'recording' && !this.retry) throw new InputError(msg('play.recordingTakesNoMoves'))
    if (source !== 'computer' && this.timeline.seatToMove()?.strength) throw new InputError(msg('play.computersTurn'))
    if (moves.length) this.change('move', () => this.timeline.move(moves, source, replayed))
  }

  /** Like `move`, for a step of any length. */
  async moveMany(moves: Moves): Promise<void> {
    if (moves.length <= LONG_RUN) return this.move(moves)
    const { ply, history } = this.timeline
    this.move(moves, 'player', await this.replay(history.line.withSegment({ ply, moves }), ply))
  }

  /** Adds moves after the current position, for Redo to play. */
  setRedoLine(moves: readonly Move[], source: MoveSource): void {
    this.change('seek', () => this.timeline.setRedoLine(moves, source))
  }

  /** Goes to `ply` of the line `moves` from the start, which becomes a branch if it is new. */
  async restore(moves: Moves, ply: number, source: MoveSource = 'player'): Promise<void> {
    this.endRetry()
    const { timeline } = this
    const replayed = await this.replay(new Line([{ ply: 0, moves }]), 0)
    this.change('seek', () => {
      timeline.seek(0)
      if (moves.length) timeline.move(moves, source, replayed)
      timeline.seek(ply)
    })
  }

  /** At the start, a fresh press undoes Restart, or else steps into the game before; a `held` one stops there. */
  async undo(stride: Stride, held = false): Promise<void> {
    const { timeline, retry } = this
    const { restartedFrom, uuid } = timeline.record
    if (retry ? timeline.ply > retry.ply : !timeline.isAtStart) {
      const target = Math.max(retry?.ply ?? 0, timeline.undoTarget(this.strideFor(stride)))
      return this.change('undo', () => timeline.seek(target))
    }
    if (held || retry) return
    if (restartedFrom) return this.seek(restartedFrom)
    if (await this.switchTo(this.order.neighbour(uuid, -1))) this.steppedBackAt = this.version
  }

  /** At the end of the line, a fresh press steps into the game after; a `held` one stops there. */
  async redo(stride: Stride, held = false): Promise<void> {
    const { timeline } = this
    const hasMoves = timeline.ply < timeline.history.line.length
    const later = held || this.retry ? undefined : this.order.neighbour(timeline.record.uuid, 1)
    if (later && (!hasMoves || this.steppedBackAt === this.version)) await this.switchTo(later)
    else if (hasMoves) this.change('redo', () => timeline.seek(timeline.redoTarget(this.strideFor(stride))))
  }

  async returnToLatest(): Promise<void> {
    if (this.order.latest !== this.timeline.record.uuid) await this.switchTo(this.order.latest)
  }

  /** The latest play, if Undo has stepped back from it into an earlier one. */
  async laterPlay(): Promise<Timeline | undefined> {
    const { ownTimeline, slot, order } = this
    if (!slot || order.latest === ownTimeline.record.uuid) return undefined
    return this.host.autosave.load(ownTimeline.game, slot, order.latest)
  }

  seek(ply: number): void {
    if (this.retry && ply < this.retry.ply) this.endRetry()
    this.change('seek', () => this.timeline.seek(ply))
  }

  restart(): void {
    if (this.retry) return this.seek(this.retry.ply)
    if (this.timeline.ply === 0) return
    this.change('seek', () => {
      this.timeline.restart()
      if (this.kind === 'level') this.timeline.beginAttempt()
    })
  }

  async follow(tip: number, ply?: number): Promise<void> {
    this.endRetry()
    this.checkTip(tip)
    const line = this.timeline.history.lineTo(tip)
    const replayed = line.length > LONG_RUN ? await this.replay(line, 0) : undefined
    this.change('seek', () => this.timeline.follow(tip, ply, replayed))
  }

  /** An empty name takes the old one away. */
  nameBranch(tip: number, name: string): void {
    const { record } = this.ownTimeline
    this.checkTip(tip)
    record.branchNames = { ...record.branchNames, [tip]: name.trim() }
    this.save()
  }

  checkTip(tip: number): void {
    if (tip > this.ownTimeline.history.steps.length) throw new InputError(msg('play.noSuchLine'))
  }

  /** Counts one use of a kind of help. Help with a recording, which is not saved itself, still marks its board. */
  markHelped(kind?: HelpKind): void {
    this.inheritHelp(kind && withHelp(this.timeline.record.help, kind))
  }

  /** For moves that come from an attempt that took this help. */
  inheritHelp(help?: HelpTaken): void {
    const isFirst = !this.timeline.record.helped
    this.timeline.inheritHelp(help)
    this.retry?.setAside.inheritHelp(help)
    if (this.kind !== 'level') this.host.helpedBoards.add(this.timeline)
    this.save()
    if (isFirst) this.host.helped(this)
  }

  /** Replaces the session's play, as New does. Undo brings the old one back. */
  replace(timeline: Timeline<State>): void {
    this.order.moveToEnd(this.ownTimeline.record)
    this.save()
    this.order.moveToEnd(timeline.record)
    this.setTimeline(timeline)
  }

  view(): PlayView {
    const { game, record, state } = this.timeline
    const { id, setup } = record
    return {
      header: {
        game: record.game,
        id,
        setup,
        params: this.timeline.params,
        watching: this.kind === 'recording',
        retryPly: this.retry?.ply,
        coachable: game.canBeCoached?.(setup) ?? true,
        infoChanges: game.infoChanges?.(setup),
        defaultGoal: game.defaultGoal?.(this.timeline.params) ?? game.info.goals[0].name,
      },
      state: this.state(),
      grid: game.grid(state),
    }
  }

  private state(): PlayState {
    const { game, record, state, history, ply } = this.timeline
    const { retry } = this
    const laterGames = retry ? 0 : this.order.countAfter(record.uuid)
    const outcome = game.outcome(state)
    return {
      ...outcome,
      session: this.id,
      play: record.uuid,
      scoredAs: this.timeline.originalUuid,
      version: this.version,
      turn: game.turn?.(state),
      facts: game.facts(state),
      ply,
      length: history.line.length,
      tip: history.tip,
      effort: game.effort(state),
      lastMove: history.line.moveBefore(ply),
      canUndo: retry
        ? ply > retry.ply
        : Boolean(!this.timeline.isAtStart || record.restartedFrom || this.order.neighbour(record.uuid, -1)),
      canRedo: ply < history.line.length || laterGames > 0,
      laterGames,
      undone: record.undone,
      helped: record.helped,
      help: record.help,
      endedBySolve: outcome.status !== 'playing' && this.origin === 'solver',
      description: game.describe(state),
    }
  }

  /** A recording is one long step, so Undo and Redo go by single moves. */
  private strideFor(stride: Stride): Stride {
    return this.kind === 'recording' && stride === 'step' ? 'move' : stride
  }

  /** Throws if the session changes during the replay, since the moves were meant for the game as it was. */
  private async replay(line: Line, sharedPlies: number): Promise<Checkpoints<State>> {
    const { version } = this
    const replayed = await this.timeline.replay(line, sharedPlies)
    if (this.version !== version) throw new InputError(msg('play.changedMeanwhile'))
    return replayed
  }

  private change(cause: PlayChange['cause'], act: () => void): void {
    const { timeline } = this
    const { state: before, ply: fromPly } = timeline
    act()
    this.version++
    this.save()
    this.host.publish(this, { ...describeChange(timeline, before, fromPly, cause), state: this.state() })
    const counts = this.kind !== 'recording' && !this.retry
    if ((cause === 'move' || cause === 'redo') && timeline.isOver && counts) this.host.finished(this)
  }

  /** Returns false if there is no such play, or if the session changed while it was being read. */
  private async switchTo(uuid: string | undefined): Promise<boolean> {
    const { timeline, slot, version } = this
    const other =
      uuid && slot && ((await this.host.autosave.load(timeline.game, slot, uuid)) as Timeline<State> | undefined)
    if (!other) return false
    await this.host.helpedBoards.shareMark(other)
    if (this.version !== version) return false
    this.setTimeline(other)
    return true
  }

  private setTimeline(timeline: Timeline<State>, retry?: typeof this.retry): void {
    this.retry = retry
    this.timeline = timeline
    this.version++
    this.save()
    this.host.publish(this, this.view())
  }

  private save(): void {
    if (this.slot) this.host.autosave.touch(this.ownTimeline, this.slot)
  }
}
