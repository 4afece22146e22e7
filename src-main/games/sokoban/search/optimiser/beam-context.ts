import { Assignment } from '../../../lib/assignment'
import { Board } from '../../board/board'
import { GoalDistances } from '../../board/distances'
import type { Level } from '../../board/level'
import { SearchDirection } from '../../board/search-direction'
import { Freeze } from '../../deadlocks/freeze'

const SLOT = 2

/** What every beam search of one level shares. */
export class BeamContext {
  readonly direction: SearchDirection
  readonly board: Board
  readonly freeze: Freeze
  /** The boxes' placements at the level's start. */
  readonly start: Int32Array
  /** By placement. Summed over the boxes, it falls by one with every push that is not wasted. */
  readonly prices: Float64Array
  /** Positions examined so far. */
  positions = 0
  /** A check and a cost in each slot. It is only a cache: a position that is forgotten is examined again. */
  private visits = new Int32Array(0)

  constructor(readonly level: Level) {
    this.direction = new SearchDirection(level, false)
    this.board = new Board(level)
    this.freeze = new Freeze(this.direction)
    const distances = new GoalDistances(level)
    const placementOn = distances.placementsFacing(level.player)
    this.start = Int32Array.from(level.boxes, (box) => placementOn[box])
    const toEachGoal = distances.toEachGoal()
    const assignment = toEachGoal && new Assignment(toEachGoal, level.goals.length)
    assignment?.solve(this.start)
    this.prices = Float64Array.from(this.direction.distances, (pushes, at) => assignment?.priceOf(at) ?? pushes)
  }

  /** Forgets all visits, and makes room for about `count`. */
  clearVisits(count: number): void {
    const length = SLOT << (32 - Math.clz32(count))
    if (length === this.visits.length) this.visits.fill(0)
    else this.visits = new Int32Array(length)
  }

  /** Notes a visit, unless the position has had one at no greater cost. */
  visit(key: number, check: number, cost: number): boolean {
    const { visits } = this
    const slot = (key * SLOT) & (visits.length - 1)
    if (visits[slot] === check && visits[slot + 1] <= cost) return false
    visits[slot] = check
    visits[slot + 1] = cost
    return true
  }
}
