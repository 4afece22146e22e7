import { hasBit, lowestBit, wordsFor } from '../../lib/bits'
import type { Memory } from '../../lib/memory'
import { BOX, type Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'
import type { Freeze } from './freeze'

/** Checks that each box can have a target of its own, with frozen boxes as walls and the player on its true side. */
export class Matching {
  private readonly memory: Memory
  private readonly words: number
  /** Tables from `LoneBox.findReach`, by a hash of the frozen boxes. */
  private readonly reaches = new Map<number, Int32Array>()
  private reach: Int32Array = new Int32Array(0)
  /** Where each box's set of targets starts in `reach`. */
  private readonly rows: Int32Array
  private readonly ownerOfTarget: Int32Array
  private readonly taken: Int32Array
  private readonly tried: Int32Array
  private readonly queue: Int32Array
  private readonly isSeen: Uint8Array

  constructor(
    private readonly direction: SearchDirection,
    private readonly freeze: Freeze,
  ) {
    const { level, targets } = direction
    this.memory = level.meter.memory
    this.words = wordsFor(targets.length)
    this.rows = new Int32Array(targets.length)
    this.ownerOfTarget = new Int32Array(targets.length)
    this.taken = new Int32Array(this.words)
    this.tried = new Int32Array(this.words)
    this.queue = level.perSquare()
    this.isSeen = level.flags([])
  }

  /** The board must be explored, and `freeze` have just passed it. No box may have one of `usedTargets`. */
  isDead(board: Board, usedTargets?: Int32Array): boolean {
    return this.boxesAtFault(board, usedTargets).length > 0
  }

  /** Boxes that outnumber all the targets that they can reach, or none. */
  boxesAtFault(board: Board, usedTargets?: Int32Array): number[] {
    const { freeze, words, tried } = this
    const boxes = this.approachBoxes(board, freeze)
    const { isTarget, level } = this.direction
    if (boxes + freeze.count < board.count) {
      // Frozen boxes keep the player from some others for good.
      const cutOff = board.boxList().filter((box) => !this.isSeen[box] && !isTarget[box])
      if (cutOff.length > 0) return cutOff
    }
    this.reach = this.reachAmong(freeze)
    for (let word = 0; word < words; word++) this.taken[word] = usedTargets ? usedTargets[word] : 0
    level.meter.spend(4 * boxes)
    for (let box = 0; box < boxes; box++) {
      for (let word = 0; word < words; word++) tried[word] = usedTargets ? usedTargets[word] : 0
      if (this.assign(box)) continue
      const rivals = this.ownerOfTarget.filter((_, target) => hasBit(tried, target))
      return [box, ...rivals].map((index) => (this.rows[index] / words) >> 2)
    }
    return []
  }

  /** Walks on from the player's region, through boxes that can move, noting the side from which each is first met. */
  private approachBoxes(board: Board, { isFixed }: Freeze): number {
    const { queue, isSeen, rows, words } = this
    const { steps, meter } = this.direction.level
    let size = 0
    isSeen.fill(0)
    for (let i = 0; i < board.count; i++) {
      const box = board.boxes[i]
      const sides = isFixed[box] ? 0 : board.reachedSides(box)
      if (sides === 0) continue
      rows[size] = (box * 4 + lowestBit(sides)) * words
      isSeen[(queue[size++] = box)] = 1
    }
    let boxes = size
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] - steps[side]
        if (isFixed[next] || isSeen[next] || board.reaches(next)) continue
        isSeen[(queue[size++] = next)] = 1
        if (board.cells[next] === BOX) rows[boxes++] = (next * 4 + side) * words
      }
    }
    meter.spend(2 * size)
    return boxes
  }

  private reachAmong({ frozen, count }: Freeze): Int32Array {
    const { level, loneBox, targets } = this.direction
    let key = 0
    let check = 0
    for (let i = 0; i < count; i++) {
      key ^= level.keys[frozen[i]]
      check ^= level.checks[frozen[i]]
    }
    const hash = key * 2 ** 21 + (check >>> 11)
    let reach = this.reaches.get(hash)
    if (reach) return reach
    reach = this.spareTable()
    loneBox.setWalls(frozen.subarray(0, count))
    loneBox.findReach(targets, reach)
    this.reaches.set(hash, reach)
    return reach
  }

  /** A new table, or the oldest once the cache is full. */
  private spareTable(): Int32Array {
    const { size, meter } = this.direction.level
    const length = size * 4 * this.words
    if (this.reaches.size * length * 4 <= meter.cacheBytes) return this.memory.allocate(Int32Array, length)
    const [[hash, oldest]] = this.reaches
    this.reaches.delete(hash)
    return oldest
  }

  /** Gives `box` a target, moving other boxes on to theirs if it must. */
  private assign(box: number): boolean {
    const { reach, taken, tried, words, ownerOfTarget } = this
    const row = this.rows[box]
    for (let word = 0; word < words; word++) {
      const open = reach[row + word] & ~taken[word]
      if (open === 0) continue
      taken[word] |= open & -open
      ownerOfTarget[word * 32 + lowestBit(open)] = box
      return true
    }
    this.direction.level.meter.spend(2 * words)
    for (let word = 0; word < words; word++) {
      for (let left; (left = reach[row + word] & ~tried[word]) !== 0;) {
        const target = word * 32 + lowestBit(left)
        tried[word] |= left & -left
        if (!this.assign(ownerOfTarget[target])) continue
        ownerOfTarget[target] = box
        return true
      }
    }
    return false
  }
}
