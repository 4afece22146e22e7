import { setBit } from '../../lib/bits'
import { BOX, FREE, type Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'
import { CorralSearch } from './corral-search'

/** Picks out the boxes round each region that the player cannot reach, and asks whether they alone are dead. */
export class Corrals {
  private readonly search: CorralSearch
  private readonly boxes: Int32Array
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
        if (board.isSealed(square) && this.corralOf[square] === 0 && this.isDeadAround(board, square)) return true
      }
    }
    return false
  }

  /** Takes the boxes that fence in the region of `start`, and all those that touch them in turn. */
  private isDeadAround(board: Board, start: number): boolean {
    const { members, corralOf, boxes } = this
    const { isTarget, level } = this.direction
    const corral = ++this.corral
    const emptyTargets: number[] = []
    let size = 0
    corralOf[(members[size++] = start)] = corral
    boxes.fill(0)
    for (let head = 0; head < size; head++) {
      const square = members[head]
      const isFloor = board.cells[square] === FREE
      if (!isFloor) setBit(boxes, level.bitOf[square])
      else if (isTarget[square]) emptyTargets.push(square)
      for (let side = 0; side < 4; side++) {
        const next = square + level.steps[side]
        if (corralOf[next] === corral) continue
        if (board.cells[next] === BOX || (isFloor && board.isSealed(next))) corralOf[(members[size++] = next)] = corral
      }
    }
    level.meter.spend(2 * size)
    return this.search.isDead(boxes, board.player, emptyTargets)
  }
}
