import type { Position } from '../rules/position'
import type { Room } from '../room/room'
import { setBit } from '../solver/board/bits'
import { Board } from '../solver/board/board'
import { Course } from '../solver/board/course'
import { Maze } from '../solver/board/maze'
import { Budget } from '../solver/budget'
import { Corrals } from '../solver/deadlocks/corrals'
import { ForcedPushes } from '../solver/deadlocks/forced-pushes'
import { Freeze } from '../solver/deadlocks/freeze'
import { Matching } from '../solver/deadlocks/matching'

const ALL_SIDES = 15

/** Lends the solver's tests for deadlocks and forced pushes to a search that numbers its squares as a `Room` does. */
export class Pruner {
  private readonly course: Course
  private readonly board: Board
  private readonly freeze: Freeze
  private readonly matching: Matching
  private readonly corrals: Corrals
  private readonly forcedPushes: ForcedPushes
  private readonly boxes: Int32Array
  private allowedSides?: Uint8Array

  /** Its caches keep to a small part of `memoryBytes`. Each test is brief, so none is ever stopped. */
  constructor(
    start: Position,
    private readonly room: Room,
    memoryBytes: number,
  ) {
    const maze = new Maze(start, new Budget({ memoryBytes, shouldStop: () => false, progress: () => {} }))
    this.course = new Course(maze, false)
    this.board = new Board(maze)
    this.freeze = new Freeze(this.course)
    this.matching = new Matching(this.course)
    this.corrals = new Corrals(this.course)
    this.forcedPushes = new ForcedPushes(this.course)
    this.boxes = maze.setOf([])
  }

  isDead(placements: Int32Array, player: number): boolean {
    const { board, boxes, freeze } = this
    const { cells } = this.room
    boxes.fill(0)
    for (const placement of placements) setBit(boxes, board.maze.bitOf[cells[placement >> 2]])
    board.load(boxes)
    board.explore(cells[player])
    return freeze.isDead(board) || this.matching.isDead(board, freeze) || this.corrals.isDead(board)
  }

  /** Narrows `sidesOf` for the position last tested. It keeps a solution with the fewest pushes, but not moves. */
  forcePushes(): void {
    this.allowedSides = this.forcedPushes.find(this.board, this.course.isTarget)
  }

  /** A bit for each side from which the box on `square` need be pushed. */
  sidesOf(square: number): number {
    return this.allowedSides ? this.allowedSides[this.room.cells[square]] : ALL_SIDES
  }
}
