import { setBit } from '../../lib/bits'
import { BOX, FREE, type Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'
import { CorralSearch } from './corral-search'

// The limits of `boxesAtFault`. They count work, never time, so that every machine warns alike.
const NODES_PER_CORRAL = 150
const MAX_BOXES = 20
const WORK_PER_SQUARE = 1000
const MAX_WORK = 1_500_000

/** Picks out the boxes round each corral, which is floor that the player cannot reach, and tests them alone. */
export class Corrals {
  private readonly search: CorralSearch
  /** The corral last collected: its boxes as a set, and its empty targets that need a box. */
  private readonly boxes: Int32Array
  private emptyTargets: number[] = []
  private readonly members: Int32Array
  /** By square, the last corral of this position that took it in. */
  private readonly corralOf: Uint16Array
  private corral = 0

  constructor(private readonly direction: SearchDirection) {
    const { level } = direction
    this.search = new CorralSearch(direction)
    this.boxes = level.setOf([])
    this.members = level.perSquare()
    this.corralOf = new Uint16Array(level.size)
  }

  /** The board must be explored. */
  isDead(board: Board): boolean {
    if (!board.hasSealedFloor()) return false
    const { steps } = this.direction.level
    this.corralOf.fill(0)
    this.corral = 0
    for (let i = 0; i < board.count; i++) {
      for (let side = 0; side < 4; side++) {
        const square = board.boxes[i] + steps[side]
        if (!board.isSealed(square) || this.corralOf[square] !== 0) continue
        this.collect(board, square, board.count, false)
        if (this.search.isDead(this.boxes, board.player, this.emptyTargets)) return true
      }
    }
    return false
  }

  /** The boxes of a dead corral, or none. The last push is the likeliest cause, so it starts beside the player. */
  boxesAtFault(board: Board, player: number): number[] {
    const { level } = this.direction
    const lastWork = level.meter.work + Math.min(MAX_WORK, WORK_PER_SQUARE * level.floor.length)
    const sealed = level.floor.filter((square) => board.isSealed(square))
    // Sorted as numbers, with the distance above the 16 bits of the square.
    const nearestFirst = sealed.map((square) => (level.distance(square, player) << 16) | square).sort()

    const isTried = level.flags([])
    const search = (): number[] =>
      this.search.boxesAtFault(this.boxes, player, this.emptyTargets, NODES_PER_CORRAL, lastWork)
    for (const start of nearestFirst.map((entry) => entry & 0xffff)) {
      if (isTried[start]) continue
      const size = this.collect(board, start, MAX_BOXES, false)
      for (const square of this.members.subarray(0, size)) isTried[square] = 1
      let boxes = search()
      if (boxes.length === 0 && this.collect(board, start, MAX_BOXES, true) > size) boxes = search()
      if (boxes.length > 0 || level.meter.work > lastWork) return boxes
    }
    return []
  }

  /**
   * Takes the boxes round the corral of `start` and those that touch them in turn, up to `maxBoxes`; and the corrals
   * beyond them too, if asked. Returns the number of `members`.
   */
  private collect(board: Board, start: number, maxBoxes: number, withNeighbours: boolean): number {
    const { members, corralOf, boxes } = this
    const { isTarget, targets, hasOwnTargets, level } = this.direction
    const fillsEveryTarget = hasOwnTargets && board.count === targets.length
    const corral = ++this.corral
    let size = 0
    corralOf[(members[size++] = start)] = corral
    boxes.fill(0)
    this.emptyTargets = []
    for (let head = 0, boxCount = 0; head < size; head++) {
      const square = members[head]
      const isFloor = board.cells[square] === FREE
      if (!isFloor && ++boxCount > maxBoxes) break
      if (!isFloor) setBit(boxes, level.bitOf[square])
      else if (isTarget[square] && fillsEveryTarget) this.emptyTargets.push(square)
      for (let side = 0; side < 4; side++) {
        const next = square + level.steps[side]
        if (corralOf[next] === corral) continue
        const isMember = board.cells[next] === BOX || ((isFloor || withNeighbours) && board.isSealed(next))
        if (isMember) corralOf[(members[size++] = next)] = corral
      }
    }
    level.meter.spend(2 * size)
    return size
  }
}
