import type { Metric } from '@shared/games/sokoban/metric'
import { Assignment } from '../../../lib/assignment'
import { lowestBit } from '../../../lib/bits'
import { OutOfMemory } from '../../../lib/memory'
import { WorkMeter } from '../../../lib/work-meter'
import { Board, FREE } from '../../board/board'
import { GoalDistances } from '../../board/distances'
import { Level } from '../../board/level'
import { UNREACHABLE } from '../../board/lone-box'
import { afterPush, lurdOfPushes } from '../../board/placements'
import { SearchDirection } from '../../board/search-direction'
import { DeadlockDetector } from '../../deadlocks/detector'
import { PiCorrals } from '../../deadlocks/pi-corrals'
import { roomCells, type Position } from '../../rules/position'
import { NO_NODE, PositionTable } from '../position-table'
import { checkedSolution } from '../solution'
import { PairDatabase } from './pair-database'
import { WalkingBound } from './walking-bound'

export type ExactResult =
  | { outcome: 'solved'; lurd: string }
  /** No solution is shorter than the bound. */
  | { outcome: 'exhausted' }
  | { outcome: 'timeout'; limit: 'time' | 'memory' }

/** This search's own fields in the table. The player stands where the last box was pushed from. */
const COST = 0
const STATE = 1
const NEXT_IN_QUEUE = 2
const OWN_FIELDS = 3

const OPEN = 0
const EXPANDED = 1
const SUPERSEDED = 2

/** Never counts as a duplicate: where every box starts on a goal, a solution comes back to it. */
const ROOT = 0

const MAX_SQUARES = 16_000
const POLL_WORK = 20_000
/** Rehashing more nodes than this would keep Cancel waiting, so the table's index then takes its final size. */
const LAST_REHASH = 1 << 18
/** The table of pairs is built once the search has done about as much work as the table will take. */
const PAIR_BYTES_PER_POSITION = 400
const MAX_PAIR_BYTES = 1 << 24

/** A* over single pushes, for the fewest pushes or moves. It can be stopped and run again. */
export class ExactSearch {
  /** Positions expanded so far. */
  positions = 0
  private readonly direction: SearchDirection
  private readonly board: Board
  private readonly table: PositionTable
  private readonly assignment: Assignment
  private readonly pairs?: PairDatabase
  private readonly walking?: WalkingBound
  private readonly deadlocks: DeadlockDetector
  private readonly piCorrals: PiCorrals
  /** Those of the boxes of the node being examined. */
  private readonly placements: Int32Array
  /** By estimate of the whole solution: a stack of nodes, so that ties go deep first. */
  private readonly queues = new Map<number, number>()
  /** No solution is shorter than this. */
  private estimate = 0
  private bound = Infinity
  /** Set for good, since the node being expanded may have been lost. */
  private isFull = false

  /** Absent if the level is too big, for the search or for its memory. */
  static of(start: Position, metric: Metric, memoryBytes: number): ExactSearch | undefined {
    if (roomCells(start).length > MAX_SQUARES) return undefined
    return withinMemory(() => {
      const level = new Level(start, new WorkMeter({ memoryBytes }))
      const distances = new GoalDistances(level)
      const toEachGoal = distances.toEachGoal()
      return toEachGoal && new ExactSearch(level, distances, toEachGoal, metric)
    })
  }

  private constructor(
    private readonly level: Level,
    private readonly distances: GoalDistances,
    toEachGoal: Int32Array,
    metric: Metric,
  ) {
    this.direction = new SearchDirection(level, false)
    this.board = new Board(level)
    this.table = new PositionTable(level, OWN_FIELDS)
    this.assignment = new Assignment(toEachGoal, level.goals.length, level.meter.memory)
    const pairs = new PairDatabase(this.direction, toEachGoal)
    if (pairs.bytes <= Math.min(MAX_PAIR_BYTES, level.meter.freeBytes / 8)) this.pairs = pairs
    if (metric === 'moves') this.walking = new WalkingBound(this.direction)
    this.deadlocks = new DeadlockDetector(this.direction)
    this.piCorrals = new PiCorrals(this.direction)
    this.placements = new Int32Array(level.boxes.length)
    this.board.load(level.setOf(level.boxes))
  }

  /** Looks for the best solution that is shorter than `bound`, which may only fall from run to run. */
  run(bound: number, shouldStop: () => boolean): ExactResult {
    const result = this.isFull ? undefined : withinMemory(() => this.search(bound, shouldStop))
    this.isFull = result === undefined
    return result ?? { outcome: 'timeout', limit: 'memory' }
  }

  private search(bound: number, shouldStop: () => boolean): ExactResult {
    const { level, board, table, queues, placements, pairs } = this
    this.bound = bound
    if (table.count === 0) this.enqueue(table.add(board, NO_NODE, level.player, 0), 0)
    for (let unpolled = POLL_WORK; queues.size > 0 && this.estimate < bound;) {
      if ((unpolled += level.floor.length + placements.length ** 2) >= POLL_WORK) {
        if (pairs && !pairs.isBuilt && this.positions * PAIR_BYTES_PER_POSITION >= pairs.bytes) pairs.build(shouldStop)
        if (shouldStop()) return { outcome: 'timeout', limit: 'time' }
        unpolled = 0
      }
      const node = this.dequeue()
      if (node === NO_NODE || table.own(node, STATE) !== OPEN) continue
      table.load(node, board)
      const placementOn = this.distances.placementsFacing(table.from(node))
      for (let i = 0; i < placements.length; i++) placements[i] = placementOn[board.boxes[i]]
      const pushesLeft = this.assignment.solve(placements)
      if (pushesLeft === 0 && node !== ROOT && this.canFinish(node))
        return { outcome: 'solved', lurd: this.lurdTo(node) }
      if (pushesLeft < UNREACHABLE) this.examine(node, pushesLeft)
    }
    return { outcome: 'exhausted' }
  }

  private canFinish(node: number): boolean {
    const { finish } = this.level.start
    if (finish === undefined) return true
    this.board.explore(this.table.from(node))
    return this.board.reaches(finish)
  }

  /** A node is queued by a cheap estimate, and goes back in the queue if the full one is higher. */
  private examine(node: number, pushesLeft: number): void {
    const { board, table, placements, pairs, walking } = this
    const player = table.from(node)
    const allPushesLeft = pushesLeft + (pairs?.extraPushes(placements, player) ?? 0)
    if (allPushesLeft >= UNREACHABLE) return
    walking?.setBoxes(placements)
    const estimate = table.own(node, COST) + allPushesLeft + (walking?.leastSteps(player) ?? 0)
    if (estimate > this.estimate) return this.enqueue(node, estimate)
    board.explore(player, true)
    if (this.isDominated(node)) return
    table.setOwn(node, STATE, EXPANDED)
    this.positions++
    if (node !== ROOT && this.deadlocks.isDead(board)) return
    // PI-corral pruning keeps a solution with the fewest pushes, but not one with the fewest moves.
    const allowedSides = node === ROOT || walking ? undefined : this.piCorrals.find(board, this.direction.isTarget)
    for (let i = 0; i < placements.length; i++) {
      const box = placements[i] >> 2
      for (let sides = allowedSides ? allowedSides[box] : board.reachedSides(box); sides !== 0; sides &= sides - 1) {
        this.tryPush(node, placements[i], lowestBit(sides), allPushesLeft)
      }
    }
  }

  /** Whether the player could have walked here, at no greater cost, from a node that is already expanded. */
  private isDominated(node: number): boolean {
    const { table, board } = this
    for (let twin = NO_NODE; (twin = table.nextWithBoxes(board, twin)) !== NO_NODE;) {
      const steps = board.stepsTo(table.from(twin))
      if (steps < 0 || twin === ROOT || table.own(twin, STATE) !== EXPANDED) continue
      if (table.own(twin, COST) + (this.walking ? steps : 0) <= table.own(node, COST)) return true
    }
    return false
  }

  private tryPush(parent: number, placement: number, side: number, allPushesLeft: number): void {
    const { level, board, table, assignment, walking } = this
    const from = placement >> 2
    const after = afterPush(level, from * 4 + side)
    const to = after >> 2
    if (board.cells[to] !== FREE || this.direction.distances[after] === UNREACHABLE) return
    const player = from + level.steps[side]
    const cost = table.own(parent, COST) + 1 + (walking ? board.stepsTo(player) : 0)
    const leastPushes = Math.max(allPushesLeft - 1, assignment.total + assignment.leastChange(placement, after))
    const estimate = Math.max(this.estimate, cost + leastPushes + (walking?.leastSteps(player) ?? 0))
    if (leastPushes >= UNREACHABLE || estimate >= this.bound) return

    board.move(from, to)
    if (!this.deadlocks.freeze.isDeadAfterMove(board, to) && this.isCheapestYet(from, cost)) {
      if (table.count === LAST_REHASH) table.finishIndex()
      const child = table.add(board, parent, from, to)
      table.setOwn(child, COST, cost)
      this.enqueue(child, estimate)
    }
    board.move(to, from)
  }

  /** Whether no node for the position on the board costs as little. A dearer one is superseded. */
  private isCheapestYet(player: number, cost: number): boolean {
    const { table, board } = this
    for (let twin = NO_NODE; (twin = table.nextWithBoxes(board, twin)) !== NO_NODE;) {
      if (twin === ROOT || table.from(twin) !== player) continue
      if (table.own(twin, COST) <= cost) return false
      table.setOwn(twin, STATE, SUPERSEDED)
    }
    return true
  }

  private enqueue(node: number, estimate: number): void {
    this.table.setOwn(node, NEXT_IN_QUEUE, this.queues.get(estimate) ?? NO_NODE)
    this.queues.set(estimate, node)
  }

  /** The next node at the current estimate. If there is none, the estimate rises instead. */
  private dequeue(): number {
    const { queues } = this
    const node = queues.get(this.estimate) ?? NO_NODE
    if (node !== NO_NODE) queues.set(this.estimate, this.table.own(node, NEXT_IN_QUEUE))
    else {
      queues.delete(this.estimate)
      this.estimate = Math.min(...queues.keys())
    }
    return node
  }

  private lurdTo(end: number): string {
    const { table } = this
    const { start, steps } = this.level
    const pushOf = (node: number): number => table.from(node) * 4 + steps.indexOf(table.from(node) - table.to(node))
    return checkedSolution(start, lurdOfPushes(start, table.lineTo(end).slice(1).map(pushOf)))
  }
}

function withinMemory<Result>(act: () => Result): Result | undefined {
  try {
    return act()
  } catch (error) {
    if (error instanceof OutOfMemory) return undefined
    throw error
  }
}
