import type { Grid } from '@shared/game'
import { BOX, offsets, WALL } from '@shared/games/sokoban/squares'
import { Blocks } from './blocks'

/** A box on a cell, with the player beside it ready to move it in a direction: `cell * 4 + direction`. */
export type Shove = number

export const shoveOf = (cell: number, direction: number): Shove => cell * 4 + direction
export const cellOf = (shove: Shove): number => shove >> 2
export const directionOfShove = (shove: Shove): number => shove & 3

/** How one box can travel, by pushes or by pulls, while everything on `grid` stays where it is. */
export class BoxGraph {
  private readonly steps: number[]
  private readonly blocks: Blocks
  /** The side of the box that the player stands on: 1 for ahead of it, -1 for behind. */
  private readonly side: number

  /** `grid` must not hold the travelling box, and `root` is any cell that the box can occupy. */
  constructor(
    private readonly grid: Grid,
    root: number,
    pulling: boolean,
  ) {
    this.steps = offsets(grid.width)
    this.blocks = new Blocks(grid, root, WALL | BOX)
    this.side = pulling ? 1 : -1
  }

  /** Where the player stands before the shove. */
  stand(shove: Shove): number {
    return cellOf(shove) + this.side * this.steps[directionOfShove(shove)]
  }

  /** Where the box is after the shove. */
  landing(shove: Shove): number {
    return cellOf(shove) + this.steps[directionOfShove(shove)]
  }

  /** Where the player is after the shove. */
  finish(shove: Shove): number {
    return this.stand(shove) + this.steps[directionOfShove(shove)]
  }

  /** Whether there is room for the shove, wherever the player may be. */
  fits(shove: Shove): boolean {
    const isFree = (cell: number): boolean => !(this.grid.cells[cell] & (WALL | BOX))
    return (
      isFree(cellOf(shove)) && isFree(this.stand(shove)) && isFree(this.landing(shove)) && isFree(this.finish(shove))
    )
  }

  /** Whether, after `first`, the player can walk round the box to `second`. Both must fit. */
  follows(first: Shove, second: Shove): boolean {
    return this.blocks.joins(cellOf(second), this.finish(first), this.stand(second))
  }

  /** 1 for each cell that the box can be taken to, beginning with one of `openings`. */
  landings(openings: readonly Shove[]): Uint8Array {
    const reached = new Uint8Array(this.grid.cells.length)
    const seen = new Uint8Array(4 * reached.length)
    const queue = [...openings]
    for (const shove of queue) {
      const landing = this.landing(shove)
      reached[landing] = 1
      for (let direction = 0; direction < 4; direction++) {
        const next = shoveOf(landing, direction)
        if (seen[next] || !this.fits(next) || !this.follows(shove, next)) continue
        seen[next] = 1
        queue.push(next)
      }
    }
    return reached
  }

  /** By shove, the fewest that end on one of `targets`, itself included; 0 if none do. */
  shovesTo(targets: readonly number[]): Int32Array {
    const counts = new Int32Array(4 * this.grid.cells.length)
    const queue: Shove[] = []
    const addArrivals = (cell: number, before?: Shove): void => {
      for (let direction = 0; direction < 4; direction++) {
        const shove = shoveOf(cell - this.steps[direction], direction)
        if (counts[shove] || !this.fits(shove) || (before !== undefined && !this.follows(shove, before))) continue
        counts[shove] = before === undefined ? 1 : counts[before] + 1
        queue.push(shove)
      }
    }
    for (const target of targets) addArrivals(target)
    for (const shove of queue) addArrivals(cellOf(shove), shove)
    return counts
  }
}
