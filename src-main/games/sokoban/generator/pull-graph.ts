import { lowestBit } from '../../lib/bits'
import type { Bitboard } from './bitboard'

const MAX_POSITIONS = 40_000
const MAX_PULLS = 8 * MAX_POSITIONS
const TABLE_BITS = 17

/**
 * Every position from which a room can be won, found by pulling boxes off the goals, with the exact effort that each
 * needs. Positions are numbered in order of pushes. One graph is reused for every room, so that nothing is allocated.
 */
export class PullGraph {
  size = 0
  /** Positions visited in all rooms so far: the generator's measure of work. */
  work = 0
  readonly boxes = new Int32Array(MAX_POSITIONS)
  /** Where the player can walk. */
  readonly region = new Int32Array(MAX_POSITIONS)
  /** The fewest pushes that win. */
  readonly pushes = new Int16Array(MAX_POSITIONS)
  /** The fewest runs that win, a run being any number of pushes of one box. */
  readonly runs = new Int16Array(MAX_POSITIONS)
  /** The position after the first push of a shortest win. */
  readonly afterPush = new Int32Array(MAX_POSITIONS)
  /** The boxes which that win never moves. */
  readonly unmoved = new Int32Array(MAX_POSITIONS)

  /** The pulls from a position lead to `pullTarget[firstPull[position]]` and onwards, up to the next position's. */
  private readonly firstPull = new Int32Array(MAX_POSITIONS + 1)
  private readonly pullTarget = new Int32Array(MAX_PULLS)
  /** Open addressing by boxes; each slot holds a position + 1. */
  private readonly table = new Int32Array(1 << TABLE_BITS)
  private readonly slots = new Int32Array(MAX_POSITIONS)
  /** The boxes whose pulls `countRuns` has followed from each position. */
  private readonly followed = new Int32Array(MAX_POSITIONS)
  private readonly byRuns = new Int32Array(MAX_POSITIONS)
  private counted = 0

  /** False if the room has too many positions. */
  explore(bitboard: Bitboard): boolean {
    for (let position = 0; position < this.size; position++) this.table[this.slots[position]] = 0
    this.size = 0
    for (let free = bitboard.floor & ~bitboard.goals; free !== 0; free &= ~this.region[this.size - 1]) {
      const won = this.add(bitboard, bitboard.goals, lowestBit(free))
      this.pushes[won] = 0
      this.unmoved[won] = bitboard.goals
    }
    const wins = this.size
    const complete = this.pullEverything(bitboard)
    this.work += this.size
    if (complete) this.countRuns(wins)
    return complete
  }

  /** The position with these boxes and the player on `square`, or -1 if it cannot be won. */
  find(boxes: number, square: number): number {
    return this.table[this.slotOf(boxes, square)] - 1
  }

  private pullEverything(bitboard: Bitboard): boolean {
    const { next } = bitboard
    let pulls = 0
    for (let position = 0; position < this.size; position++) {
      const boxes = this.boxes[position]
      const region = this.region[position]
      for (let rest = boxes; rest !== 0; rest &= rest - 1) {
        const from = lowestBit(rest)
        for (let direction = 0; direction < 4; direction++) {
          const to = next[4 * from + direction]
          if (to < 0 || !(region & (1 << to))) continue
          const player = next[4 * to + direction]
          if (player < 0 || boxes & (1 << player)) continue
          if (this.size === MAX_POSITIONS || pulls === MAX_PULLS) return false
          const pulled = boxes ^ (1 << from) ^ (1 << to)
          let target = this.find(pulled, player)
          if (target < 0) {
            target = this.add(bitboard, pulled, player)
            this.pushes[target] = this.pushes[position] + 1
            this.afterPush[target] = position
            this.unmoved[target] = this.unmoved[position] & pulled
          }
          this.pullTarget[pulls++] = target
        }
      }
      this.firstPull[position + 1] = pulls
    }
    return true
  }

  /** Breadth first again, but a step is now a whole run of one box. */
  private countRuns(wins: number): void {
    this.runs.fill(0, 0, wins).fill(-1, wins, this.size)
    this.followed.fill(0, 0, this.size)
    for (this.counted = 0; this.counted < wins; this.counted++) this.byRuns[this.counted] = this.counted
    for (let i = 0; i < this.counted; i++) {
      const position = this.byRuns[i]
      this.follow(position, this.boxes[position], this.runs[position] + 1)
    }
  }

  /** Gives `runs` to every new position that pulling just one of `movers` leads to. */
  private follow(position: number, movers: number, runs: number): void {
    const fresh = movers & ~this.followed[position]
    if (fresh === 0) return
    this.followed[position] |= fresh
    const boxes = this.boxes[position]
    for (let pull = this.firstPull[position]; pull < this.firstPull[position + 1]; pull++) {
      const target = this.pullTarget[pull]
      const pulled = this.boxes[target]
      if (!(fresh & ~pulled)) continue
      if (this.runs[target] < 0) {
        this.runs[target] = runs
        this.byRuns[this.counted++] = target
      }
      this.follow(target, pulled & ~boxes, runs)
    }
  }

  private add(bitboard: Bitboard, boxes: number, square: number): number {
    const position = this.size++
    this.slots[position] = this.slotOf(boxes, square)
    this.table[this.slots[position]] = position + 1
    this.boxes[position] = boxes
    this.region[position] = bitboard.reach(square, boxes)
    return position
  }

  /** Matching the player by region spares a flood fill for every position already known. */
  private slotOf(boxes: number, square: number): number {
    let slot = Math.imul(boxes, 0x9e3779b1) >>> (32 - TABLE_BITS)
    for (; this.table[slot] !== 0; slot = (slot + 1) & ((1 << TABLE_BITS) - 1)) {
      const position = this.table[slot] - 1
      if (this.boxes[position] === boxes && this.region[position] & (1 << square)) break
    }
    return slot
  }
}
