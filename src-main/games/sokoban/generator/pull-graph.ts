import { lowestBit } from '../../lib/bits'
import { MAX_SQUARES, type Bitboard } from './bitboard'

const MAX_POSITIONS = 1 << 18
const MAX_PULLS = 8 * MAX_POSITIONS
/** The table starts small and grows, so that it stays in the processor's cache as long as it can. */
const FIRST_TABLE_BITS = 12
const LAST_TABLE_BITS = 20

/**
 * Every position from which a room can be won, found by pulling boxes off the goals, with the exact effort that each
 * needs. Positions are numbered in order of pushes. One graph is reused for every room, so that nothing is allocated.
 */
export class PullGraph {
  size = 0
  /** Pulls made in all rooms so far: the generator's measure of work. */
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

  /** A position's pulls are at `firstPull[position]` and onwards, up to the next position's. */
  private readonly firstPull = new Int32Array(MAX_POSITIONS + 1)
  /** The position that a pull leads to, then five bits for the box's old square and five for its new one. */
  private readonly pulls = new Int32Array(MAX_PULLS)
  /** Open addressing by boxes; each slot holds a position + 1. */
  private readonly table = new Int32Array(1 << LAST_TABLE_BITS)
  private tableBits = 0
  /** The boxes whose pulls `countRuns` has followed from each position. */
  private readonly followed = new Int32Array(MAX_POSITIONS)
  private readonly byRuns = new Int32Array(MAX_POSITIONS)
  private readonly unfollowed = new Int32Array(MAX_PULLS)

  /** False if the room has more than `limit` positions. */
  explore(bitboard: Bitboard, limit = MAX_POSITIONS): boolean {
    this.size = 0
    this.resizeTable(FIRST_TABLE_BITS)
    for (let free = bitboard.live & ~bitboard.goals; free !== 0; free &= ~this.region[this.size - 1]) {
      const won = this.add(bitboard, bitboard.goals, free & -free, this.slotOf(bitboard.goals, free & -free))
      this.pushes[won] = 0
      this.unmoved[won] = bitboard.goals
    }
    const wins = this.size
    const complete = this.pullEverything(bitboard, Math.min(limit, MAX_POSITIONS))
    if (complete) this.countRuns(wins)
    return complete
  }

  /** The position with these boxes and the player on any of the squares `player`, or -1 if it cannot be won. */
  find(boxes: number, player: number): number {
    return this.table[this.slotOf(boxes, player)] - 1
  }

  private pullEverything(bitboard: Bitboard, limit: number): boolean {
    const { pullable, beyond } = bitboard
    const { table, pulls, pushes, unmoved } = this
    let count = 0
    for (let position = 0; position < this.size; position++) {
      const boxes = this.boxes[position]
      const region = this.region[position]
      for (let rest = boxes; rest !== 0; rest &= rest - 1) {
        const from = lowestBit(rest)
        for (let targets = pullable[from] & region; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets)
          const pulled = boxes ^ (1 << from) ^ (1 << to)
          // A pull that shuts the player away from every live square could only be the start, and a cramped one.
          const player = beyond[MAX_SQUARES * from + to] & ~pulled
          if (player === 0) continue
          if (this.size >= limit || count === MAX_PULLS) return false
          const slot = this.slotOf(pulled, player)
          let target = table[slot] - 1
          if (target < 0) {
            target = this.add(bitboard, pulled, player, slot)
            pushes[target] = pushes[position] + 1
            unmoved[target] = unmoved[position] & pulled
            this.afterPush[target] = position
          }
          pulls[count++] = (target << 10) | (from << 5) | to
          this.work++
        }
      }
      this.firstPull[position + 1] = count
    }
    return true
  }

  /** Breadth first again, but a step is now a whole run of one box. */
  private countRuns(wins: number): void {
    const { runs, followed, byRuns, unfollowed, pulls, firstPull } = this
    runs.fill(0, 0, wins).fill(-1, wins, this.size)
    followed.fill(0, 0, this.size)
    let counted = 0
    for (; counted < wins; counted++) byRuns[counted] = counted
    for (let i = 0; i < counted; i++) {
      let position = byRuns[i]
      let movers = ~followed[position]
      const further = runs[position] + 1
      followed[position] = -1
      for (let waiting = 0; ;) {
        for (let index = firstPull[position], end = firstPull[position + 1]; index < end; index++) {
          const pull = pulls[index]
          // A shift uses only the low five bits of its count.
          if (!((movers >>> (pull >> 5)) & 1) || (followed[pull >> 10] >>> pull) & 1) continue
          const target = pull >> 10
          if (followed[target] === 0 && runs[target] < 0) {
            runs[target] = further
            byRuns[counted++] = target
          }
          followed[target] |= 1 << pull
          unfollowed[waiting++] = pull
        }
        if (waiting === 0) break
        const pull = unfollowed[--waiting]
        position = pull >> 10
        movers = 1 << pull
      }
    }
  }

  private add(bitboard: Bitboard, boxes: number, player: number, slot: number): number {
    const position = this.size++
    this.table[slot] = position + 1
    this.boxes[position] = boxes
    this.region[position] = bitboard.reach(player, boxes)
    if (4 * this.size > 1 << this.tableBits) this.resizeTable(this.tableBits + 2)
    return position
  }

  private resizeTable(bits: number): void {
    this.tableBits = bits
    this.table.fill(0, 0, 1 << bits)
    for (let position = 0; position < this.size; position++)
      this.table[this.slotOf(this.boxes[position], 0)] = position + 1
  }

  /** Matching the player by region spares a flood fill for every position already known. */
  private slotOf(boxes: number, player: number): number {
    const { table, tableBits } = this
    let slot = Math.imul(boxes ^ (boxes >>> 15), 0x9e3779b1) >>> (32 - tableBits)
    for (; table[slot] !== 0; slot = (slot + 1) & ((1 << tableBits) - 1)) {
      const position = table[slot] - 1
      if (this.boxes[position] === boxes && this.region[position] & player) break
    }
    return slot
  }
}
