import type { Grid } from '@shared/game'
import { LURD, offsets } from '@shared/games/sokoban/squares'

/** The player's reach and shortest walks on the rules' own grid. Its buffers are reused, so a short walk on a huge board stays cheap. */
export class Walker {
  private readonly steps: number[]
  private readonly queue: Int32Array
  private readonly distance: Int32Array
  /** A cell's distance counts only if it was found by the current search. */
  private readonly foundBy: Int32Array
  private search = 0

  /** `obstacles` are the flags of the cells that cannot be entered. */
  constructor(
    private readonly grid: Grid,
    private readonly obstacles: number,
  ) {
    this.steps = offsets(grid.width)
    this.queue = new Int32Array(grid.cells.length)
    this.distance = new Int32Array(grid.cells.length)
    this.foundBy = new Int32Array(grid.cells.length)
  }

  /** `mark` for each cell that can be walked to from a cell in the room. */
  reach(from: number, mark = 1): Uint8Array {
    const reached = new Uint8Array(this.grid.cells.length)
    for (const cell of this.queue.subarray(0, this.spread(from, -1, -1))) reached[cell] = mark
    return reached
  }

  /** A shortest walk from a cell in the room, in lower case, that keeps straight where it can and off `avoid`. */
  path(from: number, to: number, avoid = -1): string | undefined {
    const { steps, distance, foundBy } = this
    this.spread(from, to, avoid)
    if (foundBy[to] !== this.search) return undefined
    const letters = new Array<string>(distance[to])
    for (let cell = to, direction = 0; cell !== from;) {
      const previous = cell - steps[direction]
      if (foundBy[previous] === this.search && distance[previous] === distance[cell] - 1) {
        letters[distance[previous]] = LURD[direction]
        cell = previous
      } else direction = (direction + 1) % 4
    }
    return letters.join('')
  }

  /** Breadth first, until `target` is found. Gives the number of cells queued. */
  private spread(from: number, target: number, avoid: number): number {
    const { steps, queue, distance, foundBy, obstacles } = this
    const { cells } = this.grid
    const search = ++this.search
    let length = 0
    queue[length++] = from
    foundBy[from] = search
    distance[from] = 0
    for (let head = 0; head < length && queue[head] !== target; head++) {
      const cell = queue[head]
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction]
        if (foundBy[next] === search || cells[next] & obstacles || next === avoid) continue
        foundBy[next] = search
        distance[next] = distance[cell] + 1
        queue[length++] = next
      }
    }
    return length
  }
}
