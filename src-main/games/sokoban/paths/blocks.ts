import type { Grid } from '@shared/game'
import { offsets } from '@shared/games/sokoban/squares'

/**
 * The biconnected components ("blocks") of the free cells connected to one cell. With a box on a cell, the player can
 * walk from one side of it to another exactly when the two sides' edges lie in one block, so no walk needs searching.
 */
export class Blocks {
  /** When the depth-first search met each cell, from 1. */
  private readonly order: Int32Array
  /** The block of the edge by which the search entered each cell. */
  private readonly block: Int32Array

  constructor({ width, cells }: Grid, root: number, obstacles: number) {
    const steps = offsets(width)
    const order = (this.order = new Int32Array(cells.length))
    const block = (this.block = new Int32Array(cells.length))
    const lowest = new Int32Array(cells.length)
    const parent = new Int32Array(cells.length)
    const sidesTried = new Uint8Array(cells.length)
    const met = [root]
    order[root] = lowest[root] = 1
    parent[root] = -1

    for (let cell = root; cell >= 0;) {
      if (sidesTried[cell] === 4) {
        const finished = cell
        cell = parent[finished]
        if (cell >= 0) lowest[cell] = Math.min(lowest[cell], lowest[finished])
        continue
      }
      const next = cell + steps[sidesTried[cell]++]
      if (cells[next] & obstacles) continue
      if (order[next]) lowest[cell] = Math.min(lowest[cell], order[next])
      else {
        order[next] = lowest[next] = met.push(next)
        parent[next] = cell
        cell = next
      }
    }
    for (const cell of met.slice(1)) block[cell] = lowest[cell] >= order[parent[cell]] ? cell : block[parent[cell]]
  }

  /** Whether two free neighbours of `cell` stay connected when it is blocked. */
  joins(cell: number, one: number, other: number): boolean {
    return this.blockOfEdge(cell, one) === this.blockOfEdge(cell, other)
  }

  private blockOfEdge(one: number, other: number): number {
    return this.block[this.order[one] > this.order[other] ? one : other]
  }
}
