import type { Board } from '../../../board/board'
import type { SearchDirection } from '../../../board/search-direction'
import { NO_PATTERN } from '../../../deadlocks/patterns'
import { NO_NODE } from '../../position-table'
import { StuckBoxes } from '../heuristics/stuck-boxes'
import { SearchSpace } from '../search-space'

/**
 * An easier puzzle that holds only stuck boxes: one vanishes as soon as it could be taken to a target. Taking a box away
 * never hurts the player, so what is dead here is dead in the level. Each node has one field of its own.
 */
export class FreeingSpace extends SearchSpace {
  private readonly stuck: StuckBoxes
  private readonly noSquares: Uint8Array

  /** Boxes that are frozen on targets need no freeing, but may be what makes others dead. */
  constructor(
    direction: SearchDirection,
    private readonly keepsFrozen = false,
  ) {
    super(direction, 1)
    this.stuck = new StuckBoxes(direction, this.board)
    this.noSquares = direction.level.flags([])
  }

  /** Puts on the board those of the boxes that do not vanish, and returns their node, or `NO_NODE` if they are dead. */
  nodeOf(boxes: Iterable<number>, player: number): number {
    this.board.load(this.direction.level.setOf(boxes))
    return this.admit(player, NO_NODE, 0, 0)
  }

  /** The boxes of another board that would not vanish. */
  stuckAmong(position: Board): number[] {
    const { board } = this
    board.load(position.set)
    board.explore(position.player)
    this.deadlocks.freeze.isDead(board)
    this.removeFreeBoxes()
    return board.boxList()
  }

  /** With boxes missing, no target needs to be filled. */
  override listMoves(longest: number = this.moves.capacity): void {
    this.moves.generate(this.piCorrals.find(this.board, this.noSquares), longest)
  }

  protected override admit(player: number, parent: number, from: number, to: number): number {
    const { board, table, deadlocks, direction } = this
    board.level.meter.spend(100)
    if (deadlocks.freeze.isDead(board) || direction.patterns.find(board, player) !== NO_PATTERN) return NO_NODE
    board.explore(player)
    let node = table.find(board)
    if (node === NO_NODE) {
      if ((direction.hasOwnTargets && deadlocks.matching.isDead(board)) || deadlocks.corrals.isDead(board))
        return NO_NODE
      const { count } = board
      this.removeFreeBoxes()
      if (board.count < count) node = table.find(board)
    }
    if (node === NO_NODE) return table.add(board, parent, from, to)
    return table.isDead(node) ? NO_NODE : node
  }

  /** The test for frozen boxes must have just been run. */
  private removeFreeBoxes(): void {
    const { isFixed } = this.deadlocks.freeze
    this.stuck.removeOthers((box) => this.keepsFrozen && isFixed[box] === 1)
  }
}
