import { BOX, GOAL, offsets, ROOM } from '@shared/games/sokoban/squares'
import { Random } from '../../lib/random'
import { roomCells, type Position } from '../rules/position'
import type { WorkMeter } from './work-meter'
import { setBit, wordsFor } from '../../lib/bits'

/** What never changes during a search. A square is a cell's index in the position; all but the room is wall. */
export class Level {
  readonly size: number
  /** From a square to its neighbour on each side. */
  readonly steps: Int32Array
  /** From a square to each neighbour in its ring. */
  readonly around: Int32Array
  readonly isWall: Uint8Array
  /** Each floor square's ring with no box on the board. */
  readonly wallRings: Uint8Array
  /** The floor squares. A set of squares has a bit for each, in this order. */
  readonly floor: Int32Array
  readonly bitOf: Int32Array
  readonly words: number
  readonly boxes: number[]
  readonly goals: number[]
  readonly player: number
  /** Two independent Zobrist keys for each square. */
  readonly keys: Int32Array
  readonly checks: Int32Array
  /** For a wall, one square that stands for all the walls that it touches, even at a corner; for floor, itself. */
  readonly islandOf: Int32Array
  readonly islands: number[] = []

  constructor(
    position: Position,
    readonly meter: WorkMeter,
  ) {
    const { cells, width } = position
    this.size = cells.length
    this.steps = Int32Array.from(offsets(width))
    this.around = Int32Array.of(-1, -width - 1, -width, 1 - width, 1, width + 1, width, width - 1)
    this.isWall = cells.map((flags) => (flags & ROOM ? 0 : 1))
    this.floor = Int32Array.from(roomCells(position))
    this.wallRings = this.flags([])
    for (const square of this.floor) {
      for (let turn = 0; turn < 8; turn++) this.wallRings[square] |= this.isWall[square + this.around[turn]] << turn
    }
    this.words = wordsFor(this.floor.length)
    this.bitOf = this.perSquare()
    this.floor.forEach((square, bit) => (this.bitOf[square] = bit))
    this.boxes = roomCells(position, BOX)
    this.goals = roomCells(position, GOAL)
    this.player = position.player
    const random = new Random('squares')
    this.keys = this.perSquare().map(() => random.uint32())
    this.checks = this.perSquare().map(() => random.uint32())
    this.islandOf = this.findIslands()
  }

  /** A zero for each square. */
  perSquare(): Int32Array {
    return this.meter.memory.allocate(Int32Array, this.size)
  }

  /** A 1 for each of `squares`, and a 0 for every other. */
  flags(squares: Iterable<number>): Uint8Array {
    const flags = this.meter.memory.allocate(Uint8Array, this.size)
    for (const square of squares) flags[square] = 1
    return flags
  }

  setOf(squares: Iterable<number>): Int32Array {
    const set = new Int32Array(this.words)
    for (const square of squares) setBit(set, this.bitOf[square])
    return set
  }

  private findIslands(): Int32Array {
    const islandOf = this.perSquare().fill(-1)
    for (const square of this.floor) islandOf[square] = square
    for (let first = 0; first < this.size; first++) {
      if (islandOf[first] >= 0) continue
      this.islands.push(first)
      islandOf[first] = first
      const open = [first]
      // A step off one edge lands on the other, which is the same outer wall.
      for (const square of open) {
        for (const step of this.around) {
          if (islandOf[square + step] !== -1) continue
          islandOf[square + step] = first
          open.push(square + step)
        }
      }
    }
    return islandOf
  }
}
