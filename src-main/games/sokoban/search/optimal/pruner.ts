import type { Position } from '../../rules/position'
import type { Room } from '../../room/room'
import { setBit } from '../../../lib/bits'
import { Board } from '../../board/board'
import { SearchDirection } from '../../board/search-direction'
import { Level } from '../../board/level'
import { WorkMeter } from '../../board/work-meter'
import { Corrals } from '../../deadlocks/corrals'
import { PiCorrals } from '../../deadlocks/pi-corrals'
import { Freeze } from '../../deadlocks/freeze'
import { Matching } from '../../deadlocks/matching'

const ALL_SIDES = 15

/** Lends the solver's tests for deadlocks and forced pushes to a search that numbers its squares as a `Room` does. */
export class Pruner {
  private readonly direction: SearchDirection
  private readonly board: Board
  private readonly freeze: Freeze
  private readonly matching: Matching
  private readonly corrals: Corrals
  private readonly piCorrals: PiCorrals
  private readonly boxes: Int32Array
  private allowedSides?: Uint8Array

  /** Its caches keep to a small part of `memoryBytes`. Each test is brief, so none is ever stopped. */
  constructor(
    start: Position,
    private readonly room: Room,
    memoryBytes: number,
  ) {
    const level = new Level(start, new WorkMeter({ memoryBytes, shouldStop: () => false, progress: () => {} }))
    this.direction = new SearchDirection(level, false)
    this.board = new Board(level)
    this.freeze = new Freeze(this.direction)
    this.matching = new Matching(this.direction)
    this.corrals = new Corrals(this.direction)
    this.piCorrals = new PiCorrals(this.direction)
    this.boxes = level.setOf([])
  }

  isDead(placements: Int32Array, player: number): boolean {
    const { board, boxes, freeze } = this
    const { cells } = this.room
    boxes.fill(0)
    for (const placement of placements) setBit(boxes, board.level.bitOf[cells[placement >> 2]])
    board.load(boxes)
    board.explore(cells[player])
    return freeze.isDead(board) || this.matching.isDead(board, freeze) || this.corrals.isDead(board)
  }

  /** Narrows `sidesOf` for the position last tested. It keeps a solution with the fewest pushes, but not moves. */
  forcePushes(): void {
    this.allowedSides = this.piCorrals.find(this.board, this.direction.isTarget)
  }

  /** A bit for each side from which the box on `square` need be pushed. */
  sidesOf(square: number): number {
    return this.allowedSides ? this.allowedSides[this.room.cells[square]] : ALL_SIDES
  }
}
