import { Board } from '../../../board/board'
import { MacroMoves } from '../../../board/macro-moves'
import type { SearchDirection } from '../../../board/search-direction'
import { KEPT, WANTED } from './plan'

/** Takes away, in turn, each box that can be brought to a target. Those left are stuck: they must be rearranged first. */
export class StuckBoxes {
  /** The first `count` are the squares of the boxes last found stuck. */
  readonly squares: Int32Array
  count = 0
  private readonly moves: MacroMoves

  constructor(
    private readonly direction: SearchDirection,
    readonly board = new Board(direction.level),
  ) {
    this.moves = new MacroMoves(direction, board)
    this.squares = board.boxes.slice()
  }

  /**
   * Finds those of another board's position. Boxes that a plan has put on the level's targets stay where they are. If
   * the targets are others, on the way to those, the boxes that it has placed are no longer of interest.
   */
  findIn(position: Board, roles: ArrayLike<number>): void {
    const { board } = this
    const { isTarget, hasOwnTargets } = this.direction
    const isPlaced = (box: number): boolean => (roles[box] & (KEPT | WANTED)) !== 0
    board.load(position.set)
    for (let i = board.count - 1; i >= 0 && !hasOwnTargets; i--)
      if (isPlaced(board.boxes[i])) board.lift(board.boxes[i])
    board.explore(position.player)
    this.removeOthers((box) => isTarget[box] === 1 && isPlaced(box))
  }

  /** Lifts from the explored board every box that is not stuck, but for any that `stays`. */
  removeOthers(stays: (box: number) => boolean): void {
    const { board, squares, moves } = this
    const { isTarget } = this.direction
    let count = 0
    for (let i = 0; i < board.count; i++) {
      const box = board.boxes[i]
      if (!stays(box)) squares[count++] = box
    }
    for (let i = 0, failures = 0; failures < count; i++) {
      if (i >= count) i = 0
      const box = squares[i]
      if (isTarget[box] ? board.reachedSides(box) === 0 : !moves.canReach(box, isTarget)) failures++
      else {
        board.lift(box)
        board.extend(box)
        squares[i--] = squares[--count]
        failures = 0
      }
    }
    this.count = count
  }
}
