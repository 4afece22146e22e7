import type { Search } from '../contract'
import { Memory } from './memory'

/** Unwinds the whole solver, from any depth, once the search is told to stop. */
export class Stopped extends Error {}

/** A unit of work is about one square visited, so this is under a millisecond. */
const WORK_BETWEEN_POLLS = 50_000

/** Counts work and memory, against limits if given any. Searches go by work, not by the clock, so that they repeat. */
export class WorkMeter {
  work = 0
  positions = 0
  freeBytes: number
  /** How much one cache may hold before it forgets. */
  readonly cacheBytes: number
  /** The account of all that lasts as long as the search. */
  readonly permanent = new Memory(this)
  /** The account that new objects draw on. One that grows later keeps the account that it was made under. */
  memory = this.permanent
  private nextPoll = 0

  constructor(private readonly search: Partial<Pick<Search, 'shouldStop' | 'progress' | 'memoryBytes'>> = {}) {
    this.freeBytes = search.memoryBytes ?? Infinity
    this.cacheBytes = this.freeBytes / 32
  }

  spend(work: number): void {
    this.work += work
    if (this.work >= this.nextPoll) this.poll()
  }

  /** Runs `build` with what it makes charged to `memory`. */
  charging<Result>(memory: Memory, build: () => Result): Result {
    const outer = this.memory
    this.memory = memory
    try {
      return build()
    } finally {
      this.memory = outer
    }
  }

  private poll(): void {
    this.nextPoll = this.work + WORK_BETWEEN_POLLS
    this.search.progress?.(this.positions)
    if (this.search.shouldStop?.()) throw new Stopped()
  }
}
