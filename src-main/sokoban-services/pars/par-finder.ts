import { EventEmitter } from 'node:events'
import { FIND_PARS_SETTING, type ParSearchStatus, type Standing } from '@shared/games/sokoban/par'
import type { RoomRecord } from '../../games/sokoban/records'
import type { BackgroundJobs } from '../../jobs/background-jobs'
import type { Store } from '../../store/store'
import { rateRoom } from '../ratings/rate-room'
import { PASS_SECONDS, runParPass } from './par-pass'
import { isLongPass, nextTurnOf, TurnQueue, type Turn } from './turn-queue'

/** The passes after the first get this long in all, each time that the app runs. */
const IMPROVING_MS = 10 * 60_000

interface ParFinderEvents {
  searched: [room: RoomRecord, standing: Record<'before' | 'after', Standing>]
  rated: []
  status: []
}

/** Rates levels and finds their pars in the background, one level at a time. With nothing to do it waits for `wake`, and keeps no timer. */
export class ParFinder extends EventEmitter<ParFinderEvents> {
  status?: ParSearchStatus
  private played?: RoomRecord
  private viewedPack?: string
  private isOnBattery = false
  private isClosed = false
  private queue?: TurnQueue
  /** Whether anything has changed since the last turn was chosen. */
  private isWoken = false
  private working?: Promise<void>
  private current?: Turn & { controller: AbortController }

  /** It does nothing before `ready` resolves. */
  constructor(
    private readonly store: Store,
    private readonly background: BackgroundJobs,
    private readonly ready: Promise<unknown>,
    private improvingMs = IMPROVING_MS,
  ) {
    super()
  }

  /** Looks for work afresh. Call it when levels, solutions or the setting may have changed. */
  wake(): void {
    this.isWoken = true
    this.working ??= this.work()
  }

  preferLevel(room: RoomRecord): void {
    this.played = room
    if (this.current?.room.key !== room.key) this.endLongPass()
    // Opening a level changes nothing in the queue, which is costly to list in a large library.
    this.working ??= this.work()
  }

  preferPack(uuid: string): void {
    if (uuid === this.viewedPack) return
    this.viewedPack = uuid
    this.libraryChanged()
  }

  libraryChanged(): void {
    this.endLongPass()
    this.wake()
  }

  setOnBattery(isOnBattery: boolean): void {
    this.isOnBattery = isOnBattery
    this.restart()
  }

  /** Ends the pass under way, and decides again whether to search at all. */
  restart(): void {
    this.current?.controller.abort()
    this.wake()
  }

  /** Resolves when there is nothing more to do for now. */
  async idle(): Promise<void> {
    while (this.working) await this.working
  }

  /** Does not wait for the pass under way. */
  close(): void {
    this.isClosed = true
    this.current?.controller.abort()
  }

  private endLongPass(): void {
    if (this.current && isLongPass(this.current)) this.current.controller.abort()
  }

  private async work(): Promise<void> {
    try {
      await this.ready
      while (!this.isClosed) {
        const played = this.played
        const turn = await this.nextTurn()
        if (turn) await this.take(turn)
        else if (!this.isWoken && played === this.played) break
      }
    } catch {
      // The store has refused, as when the disk is full. Nothing of the player's is lost, and the next change tries again.
      this.report(undefined)
    }
    this.working = undefined
  }

  private async take(turn: Turn): Promise<void> {
    // What was chosen before a change may no longer be allowed after it.
    if (this.isWoken || this.isClosed) return
    const controller = new AbortController()
    this.current = { ...turn, controller }
    try {
      await this.background.whenIdle(controller.signal, async (jobs, signal) => {
        if (turn.pass === 'rating') {
          await rateRoom(this.store, jobs, turn.room, signal)
          return void this.emit('rated')
        }
        const began = performance.now()
        const standing = await runParPass(this.store, jobs, turn.room, turn.pass, signal)
        if (turn.pass > 0) this.improvingMs -= performance.now() - began
        if (standing && !this.isClosed) this.emit('searched', turn.room, standing)
      })
    } catch (error) {
      if (!controller.signal.aborted) throw error
    } finally {
      this.current = undefined
    }
  }

  private async nextTurn(): Promise<Turn | undefined> {
    if (this.isWoken) this.queue = undefined
    this.isWoken = false
    if ((await this.store.settings.get(FIND_PARS_SETTING)) === false) return void this.report(undefined)
    // On battery the level being played still has its first second, so that a win can earn its medal.
    const passes = this.isOnBattery || this.improvingMs <= 0 ? 1 : PASS_SECONDS.length
    const ofPlayed = this.played && (await this.urgentTurnOf(this.played, passes))
    if (ofPlayed) return ofPlayed

    this.queue ??= new TurnQueue(this.store, this.viewedPack)
    const queued = await this.queue.next(passes, () => this.isClosed)
    if (!queued) {
      this.report(undefined)
      // It may be in no pack, and so in no queue.
      return this.played && nextTurnOf(this.store, this.played, passes - 1)
    }
    const { turn, levelsLeft } = queued
    const state = turn.pass === 'rating' ? 'rating' : isLongPass(turn) ? 'improving' : 'finding'
    this.report({ state: this.isOnBattery ? 'onBattery' : state, levelsLeft })
    return this.isOnBattery ? undefined : turn
  }

  /** The level being played has its first pass, its rating and its second pass before any other level has a turn. */
  private async urgentTurnOf(room: RoomRecord, passes: number): Promise<Turn | undefined> {
    const first = await nextTurnOf(this.store, room, 0)
    if (first || this.isOnBattery) return first
    return (await nextTurnOf(this.store, room, 'rating')) ?? nextTurnOf(this.store, room, Math.min(1, passes - 1))
  }

  private report(status: ParSearchStatus | undefined): void {
    if (status?.state === this.status?.state && status?.levelsLeft === this.status?.levelsLeft) return
    this.status = status
    this.emit('status')
  }
}
