import type { Moves } from '@shared/game'
import type { Step } from '@shared/play'
import type { Game } from '../games/contract'
import type { StoredPlay } from '../store/repositories/plays'
import type { Store } from '../store/store'
import { Timeline } from './timeline'
import { PlayOrder } from './play-order'
import { RETRY_MS } from './unsaved-work'
import { forEachWithPauses } from './with-pauses'

const DELAY_MS = 150

/** The name that a play is stored under. */
export interface Slot {
  name: string
  /** For a slot that rotated or mirrored copies of a board share: this copy's ID, and how to convert its moves. */
  copy?: {
    id: string
    toStored(moves: Moves): Moves
    fromStored(moves: Moves): Moves
  }
}

/** Saves plays shortly after they change, sending only their new steps, and loads them back. */
export class Autosave {
  private readonly unsaved = new Map<Timeline, Slot>()
  /** Sent to the store and not yet written, oldest first. Behind a large import that can last seconds. */
  private readonly sent = new Set<[Timeline, Slot]>()
  private readonly stepsSaved = new WeakMap<Timeline, number>()
  private timer?: NodeJS.Timeout
  private writing: Promise<unknown> = Promise.resolve()
  private failing = false

  /** `onFailure` is called once for each run of failures; saving is tried again until it works. */
  constructor(
    private readonly store: Store,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Whether a change is waiting to be written, or the disk has refused one. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0 || this.failing
  }

  /** Schedules a save. */
  touch(timeline: Timeline, slot: Slot): void {
    // Plays are written in the order last touched, because the last one written is its slot's current one.
    this.unsaved.delete(timeline)
    this.unsaved.set(timeline, slot)
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS)
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    const batch = [...this.unsaved]
    this.unsaved.clear()
    this.writing = Promise.all([this.writing, ...batch.map(([timeline, slot]) => this.save(timeline, slot))]).then(
      () => {},
    )
    await this.writing
  }

  /** The slot's current play, or the one with `uuid`. */
  async load(game: Game, slot: Slot, uuid?: string): Promise<Timeline | undefined> {
    const flushed = this.flush()
    const [newest, savedIn] = this.sentTo(slot.name).findLast(([{ record }]) => !uuid || record.uuid === uuid) ?? []
    if (newest && savedIn?.copy?.id === slot.copy?.id) return newest
    // Another copy's moves are converted on their way through the store.
    if (newest) await flushed
    const stored = await (uuid ? this.store.plays.byUuid(uuid) : this.store.plays.current(slot.name))
    const pending = this.stillUnsaved(slot, uuid)
    return pending ?? (stored && this.timelineOf(game, slot, stored))
  }

  async orderOf({ name }: Slot): Promise<PlayOrder> {
    void this.flush()
    const pending = this.sentTo(name).map(([{ record }]) => record)
    const stored = await this.store.plays.entries(name)
    const byUuid = new Map([...stored, ...pending].map(({ uuid, sequence }) => [uuid, { uuid, sequence }]))
    return new PlayOrder([...byUuid.values()])
  }

  /** Whether anything has ever been played in the slot. */
  async hasPlays({ name }: Slot): Promise<boolean> {
    const isPending = [...this.unsaved, ...this.sent].some(([, slot]) => slot.name === name)
    return isPending || (await this.store.plays.entries(name)).length > 0
  }

  private sentTo(name: string): [Timeline, Slot][] {
    return [...this.sent].filter(([, slot]) => slot.name === name)
  }

  /** While the disk refuses writes, the play in memory is newer than the stored one. */
  private stillUnsaved(slot: Slot, uuid?: string): Timeline | undefined {
    const matches = ([timeline, { name, copy }]: [Timeline, Slot]): boolean =>
      uuid ? timeline.record.uuid === uuid : name === slot.name && copy?.id === slot.copy?.id
    return [...this.unsaved].findLast(matches)?.[0]
  }

  private async timelineOf(game: Game, { copy }: Slot, { record, steps }: StoredPlay): Promise<Timeline> {
    const ownSteps: Step[] = []
    await forEachWithPauses(steps, (step) => ownSteps.push(converted(step, copy?.fromStored)))
    const timeline = await Timeline.open(game, { ...record, id: copy?.id ?? record.id }, ownSteps)
    this.stepsSaved.set(timeline, steps.length)
    return timeline
  }

  private async save(timeline: Timeline, slot: Slot): Promise<void> {
    const saved = this.stepsSaved.get(timeline) ?? 0
    const steps = timeline.history.steps.slice(saved).map((step) => converted(step, slot.copy?.toStored))
    const entry: [Timeline, Slot] = [timeline, slot]
    this.sent.add(entry)
    try {
      await this.store.plays.save(slot.name, { record: timeline.record, steps }, saved)
      this.stepsSaved.set(timeline, saved + steps.length)
      this.failing = false
    } catch (error) {
      if (!this.unsaved.has(timeline)) this.unsaved.set(timeline, slot)
      this.timer ??= setTimeout(() => void this.flush(), RETRY_MS).unref()
      if (!this.failing) this.onFailure(error)
      this.failing = true
    } finally {
      this.sent.delete(entry)
    }
  }
}

function converted(step: Step, convert?: (moves: Moves) => Moves): Step {
  return convert ? { ...step, moves: convert(step.moves) } : step
}
