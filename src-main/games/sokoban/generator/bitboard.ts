import type { Grid } from '@shared/game'
import { GOAL, offsets } from '@shared/games/sokoban/squares'
import { lowestBit } from '../../lib/bits'
import { floorCells } from './layout'

/** A set of squares is one small integer, a bit for each. */
export const MAX_SQUARES = 31

/**
 * The floor of a small level, its squares numbered from 0. The generator uses this and not `Board` because setting
 * down the boxes and finding the player's reach is about three times as fast, on the hard pack.
 */
export class Bitboard {
  readonly goals: number
  readonly floor: number
  /** At `4 * square + direction`: the square that lies that way, or -1 for a wall. */
  readonly next: Int8Array
  private readonly around: number[]

  /** `cells` holds the grid's cell for each square. */
  constructor(
    grid: Grid,
    readonly cells = floorCells(grid),
  ) {
    this.floor = this.setOf(this.cells)
    this.goals = this.setOf(this.cells.filter((cell) => grid.cells[cell] & GOAL))
    this.next = new Int8Array(4 * this.cells.length)
    const steps = offsets(grid.width)
    this.around = this.cells.map((cell, square) => {
      steps.forEach((step, direction) => (this.next[4 * square + direction] = this.cells.indexOf(cell + step)))
      return this.next.subarray(4 * square, 4 * square + 4).reduce((set, to) => (to < 0 ? set : set | (1 << to)), 0)
    })
  }

  /** Where the player can walk from `square`. */
  reach(square: number, boxes: number): number {
    let reached = 1 << square
    for (let open = reached; open !== 0;) {
      const found = this.around[lowestBit(open)] & ~(boxes | reached)
      open = (open & (open - 1)) | found
      reached |= found
    }
    return reached
  }

  setOf(cells: readonly number[]): number {
    return cells.reduce((set, cell) => set | (1 << this.cells.indexOf(cell)), 0)
  }

  cellsOf(set: number): number[] {
    return this.cells.filter((_, square) => set & (1 << square))
  }
}
