import { lowestBit, wordsFor } from '../../lib/bits'
import { Board, FREE } from './board'
import type { Level } from './level'
import { linkedSides, Obstacles } from './obstacles'

export const UNREACHABLE = 0xffff

/** Where one box can go among walls alone. Its state is `square * 4 + side`, with the player on that side of it. */
export class LoneBox {
  private readonly board: Board
  private readonly obstacles: Obstacles
  private readonly links: Int32Array
  private readonly queue: Int32Array
  private readonly isQueued: Uint8Array

  constructor(
    private readonly level: Level,
    private readonly pulls: boolean,
  ) {
    this.board = new Board(level)
    this.obstacles = new Obstacles(this.board)
    this.links = level.perSquare()
    this.queue = level.meter.memory.allocate(Int32Array, level.size * 4)
    this.isQueued = level.meter.memory.allocate(Uint8Array, level.size * 4)
    this.setWalls(level.setOf([]))
  }

  /** Makes a set of squares walls, in place of the last. */
  setWalls(walls: Int32Array): void {
    const { board, obstacles, links } = this
    const { floor, meter } = this.level
    board.load(walls)
    obstacles.findComponents()
    for (let i = 0; i < floor.length; i++) {
      links[floor[i]] = board.cells[floor[i]] === FREE ? obstacles.tryBox(floor[i]) : 0
    }
    meter.spend(2 * floor.length)
  }

  /** By square, the fewest moves of a box to the nearest of `targets`, with the player on its best side. */
  distancesTo(targets: readonly number[]): Uint16Array {
    const { queue, isQueued, links } = this
    const distances = new Uint16Array(this.level.size).fill(UNREACHABLE)
    let size = 0
    for (const target of targets) {
      distances[target] = 0
      for (let state = target * 4; state < target * 4 + 4; state++) isQueued[(queue[size++] = state)] = 1
    }
    for (let head = 0, distance = 1; head < size; distance++) {
      for (const end = size; head < end; head++) {
        const from = this.squareBefore(queue[head])
        if (from < 0 || isQueued[from * 4 + (queue[head] & 3)]) continue
        distances[from] = Math.min(distances[from], distance, UNREACHABLE - 1)
        for (let sides = linkedSides(links[from], queue[head] & 3); sides !== 0; sides &= sides - 1) {
          isQueued[(queue[size++] = from * 4 + lowestBit(sides))] = 1
        }
      }
    }
    isQueued.fill(0)
    this.level.meter.spend(2 * size + 100)
    return distances
  }

  /** Fills `reach` with the set of targets that a box can get to, by state: `wordsFor(targets.length)` words each. */
  findReach(targets: readonly number[], reach: Int32Array): void {
    const { queue, isQueued, links } = this
    const words = wordsFor(targets.length)
    reach.fill(0)
    for (let word = 0; word < words; word++) {
      let waiting = 0
      for (let index = word * 32; index < Math.min(targets.length, word * 32 + 32); index++) {
        if (this.board.cells[targets[index]] !== FREE) continue
        for (let state = targets[index] * 4; state < targets[index] * 4 + 4; state++) {
          reach[state * words + word] = 1 << index
          isQueued[(queue[waiting++] = state)] = 1
        }
      }
      for (let head = 0, tail = waiting; head !== tail; head = head + 1 === queue.length ? 0 : head + 1) {
        const state = queue[head]
        isQueued[state] = 0
        const from = this.squareBefore(state)
        if (from < 0) continue
        const reached = reach[state * words + word]
        if ((reached & ~reach[(from * 4 + (state & 3)) * words + word]) === 0) continue
        for (let sides = linkedSides(links[from], state & 3); sides !== 0; sides &= sides - 1) {
          const earlier = from * 4 + lowestBit(sides)
          reach[earlier * words + word] |= reached
          if (isQueued[earlier]) continue
          isQueued[(queue[tail] = earlier)] = 1
          if (++tail === queue.length) tail = 0
        }
        this.level.meter.spend(6)
      }
    }
  }

  /** Where the box stood one move before `state`, with the player on the same side; or -1. */
  private squareBefore(state: number): number {
    const { cells } = this.board
    const square = state >> 2
    const step = this.level.steps[state & 3]
    if (cells[square + step] !== FREE) return -1
    if (this.pulls) return cells[square - step] === FREE ? square - step : -1
    return cells[square + 2 * step] === FREE ? square + step : -1
  }
}
