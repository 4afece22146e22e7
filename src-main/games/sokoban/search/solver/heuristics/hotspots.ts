import { setBit, wordsFor } from '../../../../lib/bits'
import type { Board } from '../../../board/board'
import type { SearchDirection } from '../../../board/search-direction'

/** A hotspot is a box that, seen as a wall, cuts another box off from some target. */
export class Hotspots {
  /** For each square, the set of squares that it obstructs. */
  private readonly obstructed: Int32Array

  constructor(private readonly direction: SearchDirection) {
    const { level, loneBox, targets, isLive, isTarget } = direction
    const row = 4 * wordsFor(targets.length)
    const open = new Int32Array(level.size * row)
    const walled = open.slice()
    loneBox.setWalls([])
    loneBox.findReach(targets, open)
    this.obstructed = level.meter.memory.allocate(Int32Array, level.size * level.words)
    const squares = level.floor.filter((square) => isLive[square] && !isTarget[square])
    for (const wall of squares) {
      loneBox.setWalls([wall])
      loneBox.findReach(targets, walled)
      for (const square of squares) {
        let isCut = false
        for (let word = 0; word < row / 4; word++) {
          let [before, after] = [0, 0]
          for (let at = square * row + word; at < (square + 1) * row; at += row / 4) {
            before |= open[at]
            after |= walled[at]
          }
          isCut ||= before !== after
        }
        if (isCut && square !== wall) setBit(this.obstructed, level.bitOf[square], wall * level.words)
      }
    }
  }

  count(board: Board): number {
    let count = 0
    for (let i = 0; i < board.count; i++) count += this.at(board, board.boxes[i], board.boxes[i])
    return count
  }

  /** 1 if the box from `from` would obstruct another on `square`, or else 0. */
  at({ set }: Board, square: number, from: number): number {
    const moved = this.direction.level.bitOf[from]
    for (let word = 0; word < set.length; word++) {
      const others = word === moved >> 5 ? set[word] & ~(1 << moved) : set[word]
      if ((this.obstructed[square * set.length + word] & others) !== 0) return 1
    }
    return 0
  }
}
