import { Board } from '../../../board/board'
import { MacroMoves } from '../../../board/macro-moves'
import type { SearchDirection } from '../../../board/search-direction'
import { KEPT, WANTED } from './plan'

/** Takes away, in turn, each box that can be brought to a target. Those left are stuck: they must be rearranged first. */
export class StuckBoxes {
  private readonly board: Board
  private readonly moves: MacroMoves
  private readonly waiting: Int32Array

  constructor(private readonly direction: SearchDirection) {
    this.board = new Board(direction.level)
    this.moves = new MacroMoves(direction, this.board)
    this.waiting = this.board.boxes.slice()
  }

  /** Boxes that are on a target and have a role stay where they are. */
  countStuck(position: Board, roles: Uint8Array): number {
    const { board, waiting, moves } = this
    const { isTarget } = this.direction
    let count = 0
    board.load(position.set)
    board.explore(position.player)
    for (let i = 0; i < board.count; i++) {
      const box = board.boxes[i]
      if (!(isTarget[box] && roles[box] & (KEPT | WANTED))) waiting[count++] = box
    }
    for (let i = 0, failures = 0; failures < count; i++) {
      if (i >= count) i = 0
      const box = waiting[i]
      if (isTarget[box] ? board.reachedSides(box) === 0 : !moves.canReach(box, isTarget)) failures++
      else {
        board.lift(box)
        board.extend(box)
        waiting[i--] = waiting[--count]
        failures = 0
      }
    }
    return count
  }
}
