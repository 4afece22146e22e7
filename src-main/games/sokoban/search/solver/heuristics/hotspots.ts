import { countBits, setBit, wordsFor } from '../../../../lib/bits'
import type { Board } from '../../../board/board'
import type { MacroMoves } from '../../../board/macro-moves'
import type { SearchDirection } from '../../../board/search-direction'

/** A hotspot is a box that, seen as a wall, cuts another box off from some target. */
export class Hotspots {
  /** For each square, the set of squares that it obstructs. */
  private readonly obstructed: Int32Array
  private readonly isHot: Uint8Array

  constructor(private readonly direction: SearchDirection) {
    const { level, loneBox, targets, isLive, isTarget } = direction
    const row = 4 * wordsFor(targets.length)
    const open = new Int32Array(level.size * row)
    const walled = open.slice()
    loneBox.setWalls([])
    loneBox.findReach(targets, open)
    this.obstructed = level.meter.memory.allocate(Int32Array, level.size * level.words)
    this.isHot = level.flags([])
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
        if (!isCut || square === wall) continue
        setBit(this.obstructed, level.bitOf[square], wall * level.words)
        this.isHot[wall] = 1
      }
    }
  }

  /** Writes the sum of the boxes' weights after each listed move, and last that of the position itself. */
  assess(board: Board, moves: MacroMoves, sums: Int32Array): void {
    let now = 0
    for (let i = 0; i < board.count; i++) now += this.weightAt(board, board.boxes[i], board.boxes[i])
    sums[moves.count] = now
    for (let move = 0, others = 0; move < moves.count; move++) {
      const from = moves.from[move]
      if (move === 0 || from !== moves.from[move - 1]) others = now - this.weightAt(board, from, from)
      sums[move] = others + this.weightAt(board, moves.to[move], from)
    }
    board.level.meter.spend(2 * moves.count)
  }

  /** For the box from `from`, if it were on `square`: 0 if it obstructs no other, and 1 more each time that they double. */
  private weightAt({ set }: Board, square: number, from: number): number {
    if (!this.isHot[square]) return 0
    const moved = this.direction.level.bitOf[from]
    let count = 0
    for (let word = 0; word < set.length; word++) {
      const others = word === moved >> 5 ? set[word] & ~(1 << moved) : set[word]
      count += countBits(this.obstructed[square * set.length + word] & others)
    }
    return 32 - Math.clz32(count)
  }
}
