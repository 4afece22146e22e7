import type { Memory } from '../../lib/memory'
import type { WorkMeter } from '../../lib/work-meter'

export const UNKNOWN = 0
export const DEAD = -1
export const ALIVE = -2

const KEY = 0
const CHECK = 1
const STATE = 2
const LOOK_UPS = 3
const FIELDS = 4

/** Remembers small positions by a 64-bit hash. A state is `DEAD`, `ALIVE`, or the number of the last search to meet it. */
export class DeadlockCache {
  private entries: Int32Array
  private used = 0
  private readonly memory: Memory

  constructor(private readonly meter: WorkMeter) {
    this.memory = meter.memory
    this.entries = this.memory.allocate(Int32Array, 256 * FIELDS)
  }

  /** Makes room for `count` new entries, so that no slot moves meanwhile. A full table forgets everything. */
  reserve(count: number): void {
    while ((this.used + count) * FIELDS > this.entries.length * 0.7) {
      const old = this.entries
      const isFull = old.byteLength > this.meter.cacheBytes && this.used > 0
      this.entries = this.memory.allocate(Int32Array, isFull ? old.length : old.length * 2)
      this.memory.release(old)
      this.used = 0
      for (let from = 0; from < old.length && !isFull; from += FIELDS) {
        if (old[from + KEY] === 0) continue
        const slot = this.slotOf(old[from + KEY], old[from + CHECK])
        this.entries[slot + STATE] = old[from + STATE]
        this.entries[slot + LOOK_UPS] = old[from + LOOK_UPS]
        this.meter.spend(4)
      }
    }
  }

  /** Finds an entry, or adds it as `UNKNOWN`. */
  slotOf(key: number, check: number): number {
    const { entries } = this
    const mask = entries.length - 1
    for (let slot = (check << 2) & mask; ; slot = (slot + FIELDS) & mask) {
      if (entries[slot + KEY] === 0) {
        entries[slot + KEY] = key | 1
        entries[slot + CHECK] = check
        this.used++
        return slot
      }
      if (entries[slot + KEY] === (key | 1) && entries[slot + CHECK] === check) return slot
    }
  }

  state(slot: number): number {
    return this.entries[slot + STATE]
  }

  setState(slot: number, state: number): void {
    this.entries[slot + STATE] = state
  }

  /** Counts one more look-up of an entry, and returns the total. */
  countLookUp(slot: number): number {
    return ++this.entries[slot + LOOK_UPS]
  }
}
