import { lowestBit, wordsFor } from '../../lib/bits'
import { Board, FREE } from './board'
import type { Level } from './level'
import { linkedSides, Obstacles } from './obstacles'
import { placementsOn } from './placements'

/** The distance of a box that can never get there. Small enough for many to be added up. */
export const UNREACHABLE = 1 << 20

/** Where one box can go among walls alone, by its placement: `square * 4 + side`, with the player on that side. */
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
    this.setWalls([])
  }

  /** Makes some floor squares walls, in place of the last. */
  setWalls(walls: Iterable<number>): void {
    const { board, obstacles, links } = this
    const { floor, meter } = this.level
    board.load(this.level.setOf(walls))
    obstacles.findComponents()
    for (let i = 0; i < floor.length; i++) {
      links[floor[i]] = board.cells[floor[i]] === FREE ? obstacles.tryBox(floor[i]) : 0
    }
    meter.spend(2 * floor.length)
  }

  /** A bit for each side that the player can walk round to. */
  sidesLinkedTo(placement: number): number {
    return linkedSides(this.links[placement >> 2], placement & 3)
  }

  /** The placement after a move from a free square, or -1 if there is no room for it. */
  after(placement: number): number {
    return this.moved(placement, this.pulls)
  }

  /** By placement, the fewest moves of a box to the nearest of `targets`. */
  distancesTo(targets: readonly number[]): Int32Array {
    return this.distancesToPlacements(targets.flatMap(placementsOn))
  }

  distancesToPlacements(ends: readonly number[]): Int32Array {
    const { queue } = this
    const distances = new Int32Array(queue.length).fill(UNREACHABLE)
    let size = 0
    for (const end of ends) distances[(queue[size++] = end)] = 0
    for (let head = 0; head < size; head++) {
      const before = this.moved(queue[head], !this.pulls)
      if (before < 0 || distances[before] !== UNREACHABLE) continue
      for (let sides = this.sidesLinkedTo(before); sides !== 0; sides &= sides - 1) {
        distances[(queue[size++] = (before & ~3) + lowestBit(sides))] = distances[queue[head]] + 1
      }
    }
    this.level.meter.spend(2 * size + 100)
    return distances
  }

  /** Fills `reach` with the set of targets that a box can get to, by placement: `wordsFor(targets.length)` words each. */
  findReach(targets: readonly number[], reach: Int32Array): void {
    const { queue, isQueued } = this
    const words = wordsFor(targets.length)
    reach.fill(0)
    for (let word = 0; word < words; word++) {
      let waiting = 0
      for (let index = word * 32; index < Math.min(targets.length, word * 32 + 32); index++) {
        if (this.board.cells[targets[index]] !== FREE) continue
        for (let placement = targets[index] * 4; placement < targets[index] * 4 + 4; placement++) {
          reach[placement * words + word] = 1 << index
          isQueued[(queue[waiting++] = placement)] = 1
        }
      }
      for (let head = 0, tail = waiting; head !== tail; head = head + 1 === queue.length ? 0 : head + 1) {
        const placement = queue[head]
        isQueued[placement] = 0
        const before = this.moved(placement, !this.pulls)
        if (before < 0) continue
        const reached = reach[placement * words + word]
        if ((reached & ~reach[before * words + word]) === 0) continue
        for (let sides = this.sidesLinkedTo(before); sides !== 0; sides &= sides - 1) {
          const earlier = (before & ~3) + lowestBit(sides)
          reach[earlier * words + word] |= reached
          if (isQueued[earlier]) continue
          isQueued[(queue[tail] = earlier)] = 1
          if (++tail === queue.length) tail = 0
        }
        this.level.meter.spend(6)
      }
    }
  }

  /** The placement after one pull or push, each of which undoes the other; or -1 if there is no room for it. */
  private moved(placement: number, pulls: boolean): number {
    const { cells } = this.board
    const square = placement >> 2
    const step = this.level.steps[placement & 3]
    if (cells[square + step] !== FREE) return -1
    if (pulls) return cells[square + 2 * step] === FREE ? placement + 4 * step : -1
    return cells[square - step] === FREE ? placement - 4 * step : -1
  }
}

/** The distance of a box on `square`, with the player on its best side. */
export function leastOverSides(distances: Int32Array, square: number): number {
  const first = square * 4
  return Math.min(distances[first], distances[first + 1], distances[first + 2], distances[first + 3])
}

/** The same for every square. */
export function nearnessOf(distances: Int32Array): Int32Array {
  return new Int32Array(distances.length / 4).map((_, square) => leastOverSides(distances, square))
}
