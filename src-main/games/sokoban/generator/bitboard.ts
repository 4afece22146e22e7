import type { Grid } from '@shared/game'
import { offsets, WALL } from '@shared/games/sokoban/squares'
import { lowestBit } from '../../lib/bits'
import { floorCells, goalCells, groupsOf } from './layout'

/** A set of squares is one integer, a bit for each. */
export const MAX_SQUARES = 32

/**
 * The live squares of a level, from which a box could reach a goal, numbered from 0. The rest of the floor only links
 * them, so it may be of any size. The generator uses this and not `Board` because setting down the boxes and finding
 * the player's reach is about three times as fast.
 */
export class Bitboard {
  readonly goals: number
  readonly live: number
  /** At `4 * square + direction`: the live square that lies that way, or -1. */
  readonly next: Int8Array
  /** At `4 * square + direction`: the live squares from any of which the player can get to the cell that lies that way. */
  readonly approaches: Int32Array
  /** By square: the live squares beside it. */
  readonly pullable = new Int32Array(MAX_SQUARES)
  /** At `MAX_SQUARES * from + to`: the approaches to the cell where a pull from one square to the next leaves the player. */
  readonly beyond = new Int32Array(MAX_SQUARES ** 2)
  /** By square: the live squares that the player can get to without crossing another. */
  private readonly around: Int32Array
  private readonly squareOf: Int8Array

  /** Absent if there are too many live squares. */
  static of(grid: Grid): Bitboard | undefined {
    const steps = offsets(grid.width)
    const cells = goalCells(grid)
    for (const cell of cells) {
      for (const step of steps) {
        const canPull = !(grid.cells[cell + step] & WALL) && !(grid.cells[cell + 2 * step] & WALL)
        if (canPull && !cells.includes(cell + step)) cells.push(cell + step)
      }
      if (cells.length > MAX_SQUARES) return undefined
    }
    return new Bitboard(grid, cells)
  }

  /** `cells` holds the grid's cell for each square. */
  private constructor(
    grid: Grid,
    readonly cells: number[],
  ) {
    this.squareOf = new Int8Array(grid.cells.length).fill(-1)
    cells.forEach((cell, square) => (this.squareOf[cell] = square))
    this.live = this.setOf(cells)
    this.goals = this.setOf(goalCells(grid))
    const steps = offsets(grid.width)
    const approachesTo = new Array<number>(grid.cells.length).fill(0)
    cells.forEach((cell, square) => (approachesTo[cell] = 1 << square))
    const deadCells = floorCells(grid).filter((cell) => this.squareOf[cell] < 0)
    for (const group of groupsOf(grid, deadCells)) {
      let border = 0
      for (const cell of group) border |= this.setOf(steps.map((step) => cell + step))
      for (const cell of group) approachesTo[cell] = border
    }
    this.next = new Int8Array(4 * cells.length)
    this.approaches = new Int32Array(4 * cells.length)
    this.around = new Int32Array(cells.length)
    for (let side = 0; side < this.next.length; side++) {
      const beside = cells[side >> 2] + steps[side & 3]
      this.next[side] = this.squareOf[beside]
      this.approaches[side] = approachesTo[beside]
      this.around[side >> 2] |= approachesTo[beside]
      if (this.next[side] < 0) continue
      this.pullable[side >> 2] |= 1 << this.next[side]
      this.beyond[MAX_SQUARES * (side >> 2) + this.next[side]] = approachesTo[beside + steps[side & 3]]
    }
  }

  /** Where the player can walk from `start`, a set of free squares that are linked. */
  reach(start: number, boxes: number): number {
    const { around } = this
    let reached = start
    for (let open = start; open !== 0;) {
      const found = around[lowestBit(open)] & ~(boxes | reached)
      open = (open & (open - 1)) | found
      reached |= found
    }
    return reached
  }

  /** Leaves out the cells that are not live. */
  setOf(cells: readonly number[]): number {
    let set = 0
    for (const cell of cells) if (this.squareOf[cell] >= 0) set |= 1 << this.squareOf[cell]
    return set
  }

  cellsOf(set: number): number[] {
    const cells: number[] = []
    for (let rest = set; rest !== 0; rest &= rest - 1) cells.push(this.cells[lowestBit(rest)])
    return cells
  }
}
