import { onDestroy } from 'svelte'
import type { Suggestion } from '@shared/coach'
import type { GameInfo, Move, Seat } from '@shared/game'
import type { AtTable, Version } from '@shared/ipc/session'
import type { PlayHeader, PlayState, PlayUpdate, PlayView, Stride } from '@shared/play'
import { api, on } from '../bridge'
import { resultHold } from '../input/result-hold'
import { infoOf } from '../state/app-info'
import { announce, clearStaleMessages } from '../state/notices.svelte'
import { Animator, type Frame } from './animator.svelte'
import { openTables } from './open-sessions'

/** The window's side of a table in the main process. Actions run in the order asked, however fast they come. */
export class Table {
  readonly id: string
  readonly info: GameInfo
  readonly animator: Animator
  header: PlayHeader
  /** The true state, which runs ahead of the animation. */
  state: PlayState
  /** The state that the board has caught up with: for scores, turns and results. */
  shown: PlayState
  /** Cleared by any change. */
  suggestion = $state.raw<Suggestion>()
  /** Counts the changes that may have gone to another line of the history. */
  jumps = $state(0)
  /** Keeps the computer from moving, for a game that has not begun. */
  onHold = $state(false)
  /** Whether the timeline or a panel is open. */
  browsing = $state(false)
  /** Whether a move during an animation cuts it short, or is dropped. */
  duringAnimation: 'queue' | 'ignore' = 'queue'
  /** How far the Undo and Redo commands go. */
  stride: () => Stride = () => 'step'
  private queue: Promise<unknown> = Promise.resolve()
  private pending = 0
  private isLeaving = false
  /** Ends each wait for an update, since none comes to a closed table. */
  private readonly waits: (() => void)[] = []
  private listeners: ((update: PlayUpdate) => void)[] = []
  private readonly unsubscribe: () => void

  constructor({ header, state, grid }: PlayView) {
    this.id = state.table
    this.info = infoOf(header.game)
    this.header = $state.raw(header)
    this.state = $state.raw(state)
    this.shown = $state.raw(state)
    this.animator = new Animator(grid)
    this.unsubscribe = on(
      'tableUpdated',
      (update) => update.state.table === this.id && this.isOpen && this.receive(update),
    )
    openTables.add(this.id)
  }

  get isOpen(): boolean {
    return openTables.has(this.id)
  }

  get frame(): Frame {
    return this.animator.frame
  }

  get animating(): boolean {
    return this.shown !== this.state
  }

  /** The seat to move, in a game of several players that is still going. */
  get seatToMove(): Seat | undefined {
    return this.state.status === 'playing' ? this.header.setup.seats?.[this.state.turn ?? 0] : undefined
  }

  /** Whether the computer is to think in `state`. It waits while the player looks through the moves ahead. */
  computerThinksIn({ status, turn = 0, ply, length }: PlayState): boolean {
    const isItsTurn = status === 'playing' && Boolean(this.header.setup.seats?.[turn].strength)
    return isItsTurn && !this.header.watching && !this.onHold && (ply === length || !this.browsing)
  }

  /** Whether the game is over with no person the winner. */
  get isLost(): boolean {
    const { status, winner = 0 } = this.state
    return status === 'lost' || Boolean(this.header.setup.seats?.[winner - 1]?.strength)
  }

  /** Whether the player may move now. */
  get takesMoves(): boolean {
    const blocked = this.duringAnimation === 'ignore' && this.animating
    return !blocked && !this.header.watching && !this.seatToMove?.strength
  }

  /**
   * Makes one step, and says whether it was legal. Give a function to work the moves out only when the actions before
   * it are done.
   */
  async move(moves: Move[] | (() => Promise<Move[] | undefined>)): Promise<boolean> {
    if (!this.takesMoves || (this.duringAnimation === 'ignore' && this.pending > 0)) return false
    let made = false
    await this.act(async (table) => {
      const chosen = typeof moves === 'function' ? await moves() : moves
      const reply = chosen?.length ? await api.move({ ...table, moves: chosen }) : undefined
      made = typeof reply === 'number'
      return typeof reply === 'number' ? reply : undefined
    })
    return made
  }

  undo(stride = this.stride(), held = false): Promise<void> {
    return this.act((table) => api.undo({ ...table, stride, held }))
  }

  redo(stride = this.stride(), held = false): Promise<void> {
    return this.act((table) => api.redo({ ...table, stride, held }))
  }

  restart(): Promise<void> {
    return this.act(api.restart)
  }

  seek(ply: number): Promise<void> {
    return this.act((table) => api.seek({ ...table, ply }))
  }

  /** Asks one of the game's read-only queries. */
  query<Answer>(name: string, ...args: number[]): Promise<Answer> {
    return api.queryBoard({ table: this.id, name, args }) as Promise<Answer>
  }

  /** Sends a quick request in its turn, and waits until the version that it answers with has arrived. */
  async act(request: (table: AtTable) => Promise<Version | void>): Promise<void> {
    if (!this.isOpen) return
    this.pending++
    const done = this.queue
      .then(async () => this.reach(await request({ table: this.id })))
      .finally(() => this.pending--)
    this.queue = done.catch(() => {})
    await done
  }

  /** Like `act`, for a request that leads to another screen. It is made once, however often it is asked for. */
  async leaveBy(request: (table: AtTable) => Promise<void>): Promise<void> {
    if (this.isLeaving) return
    this.isLeaving = true
    try {
      await this.act(request)
    } catch (error) {
      this.isLeaving = false
      throw error
    }
  }

  /** Waits for the update that a slow request made, without holding other actions up. */
  async reach(version: Version | void): Promise<void> {
    while (this.isOpen && version !== undefined && this.state.version < version) {
      const { promise, resolve } = Promise.withResolvers<void>()
      this.waits.push(resolve)
      await promise
    }
  }

  /** Called as each update arrives, before its animation. Returns a function that stops it. */
  onUpdate(listener: (update: PlayUpdate) => void): () => void {
    this.listeners = [...this.listeners, listener]
    return () => (this.listeners = this.listeners.filter((other) => other !== listener))
  }

  /** The game has come on screen, so what was said and pressed in the one before no longer counts. */
  introduce(): void {
    resultHold.changeGame()
    clearStaleMessages()
    announce(this.state.description)
  }

  close(): void {
    openTables.delete(this.id)
    this.endWaits()
    this.animator.finish()
    resultHold.end()
    void this.queue.then(() => {
      this.unsubscribe()
      return api.closeTable({ table: this.id })
    })
  }

  private endWaits(): void {
    for (const resolve of this.waits.splice(0)) resolve()
  }

  private receive(update: PlayUpdate): void {
    const { state } = update
    this.animator.finish()
    const isMove = 'cause' in update && (update.cause === 'move' || update.cause === 'redo')
    if (isMove && state.status !== 'playing' && !this.header.watching) resultHold.begin()
    else resultHold.end()
    this.state = state
    this.suggestion = undefined
    if ('header' in update || update.cause === 'seek') this.jumps++
    if ('header' in update) {
      this.introduce()
      this.header = update.header
      this.animator.reset(update.grid)
      this.shown = state
    }
    for (const listener of this.listeners) listener(update)
    if ('phases' in update) {
      this.animator.play(update, () => {
        this.shown = state
        resultHold.resultShown()
      })
    }
    this.endWaits()
    if ('narration' in update) announce(update.narration)
  }
}

/** A table that is closed with the calling component, even if it opens only after that. */
export function useTable(opening: Promise<PlayView>): Promise<Table> {
  const table = opening.then((view) => new Table(view))
  onDestroy(() =>
    table.then(
      (open) => open.close(),
      () => {},
    ),
  )
  return table
}
