import { lowestBit } from '../../../lib/bits'
import { Heap } from '../../../lib/heap'
import { Memory, OutOfMemory } from '../../../lib/memory'
import { FREE } from '../../board/board'
import { UNREACHABLE } from '../../board/lone-box'
import { afterPush, playerOf } from '../../board/placements'
import { NO_NODE, PositionTable } from '../position-table'
import type { BeamContext } from './beam-context'
import type { PushCost } from './push-costs'
import type { Route } from './route'
import { NO_PUSH, type Segment } from './segment'
import type { Vicinity } from './vicinity'

/** Squares walked between two questions to `shouldStop`. */
const POLL_SQUARES = 20_000
/** A node's own fields: the push that led to it, and the steps walked to that. */
const PUSH = 0
const STEPS = 1

/**
 * Finds the cheapest way along a segment of a solution that keeps the boxes within a vicinity, or the cheapest of all if
 * there is none, by Dijkstra's algorithm. A node is an arrangement with the push that made it, since box lines and box
 * changes depend on that. Wherever the boxes stand as in the old solution, the rest of it can be played.
 */
export class VicinitySearch {
  /** Whether the search ran to its end. */
  isComplete = false
  private readonly table: PositionTable
  /** The pushes still to make: each with its cost, its node, and as detail the push and the steps to it. */
  private readonly open: Heap
  private readonly placementCount: number
  /** By the hash of an arrangement: the times at which the segment has it. */
  private readonly timesOf = new Map<number, { time: number; check: number }[]>()
  /** By time: the cost of all that follows the push made then, up to the first push after the segment. */
  private readonly costAfter: Float64Array
  private readonly best = { node: 0, time: 0, steps: 0, cost: Infinity }

  constructor(
    private readonly context: BeamContext,
    private readonly segment: Segment,
    private readonly pushCost: PushCost,
    memoryBytes: number,
    private readonly vicinity?: Vicinity,
  ) {
    const { level } = context
    const memory = new Memory({ freeBytes: memoryBytes })
    this.table = level.meter.charging(memory, () => new PositionTable(level, 2))
    this.open = new Heap(memory)
    this.placementCount = level.size * 4
    segment.replay((boxes, time) => {
      const [key, check] = [level.keys, level.checks].map((keys) => boxes.reduce((sum, at) => sum ^ keys[at >> 2], 0))
      const times = this.timesOf.get(key) ?? []
      times.push({ time, check })
      this.timesOf.set(key, times)
    })
    this.costAfter = new Float64Array(segment.pushes.length + 1)
    for (let time = segment.pushes.length - 1; time >= 0; time--) {
      const steps = segment.stepsLeft[time + 1] - segment.stepsLeft[time + 2]
      this.costAfter[time] =
        this.costAfter[time + 1] + this.costOf(segment.pushAt(time), steps, segment.pushAt(time + 1))
    }
  }

  /** The whole route, no worse than before. What was gained before a stop, or before memory ran out, is kept. */
  run(shouldStop: () => boolean): Route {
    try {
      this.isComplete = this.search(shouldStop)
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error
    }
    if (this.best.cost === Infinity) return this.segment.route
    const { table, best } = this
    const nodes = table.lineTo(best.node).slice(1)
    const pushes = nodes.map((node) => table.own(node, PUSH))
    return this.segment.withDetour(pushes, [...nodes.map((node) => table.own(node, STEPS)), best.steps], best.time)
  }

  private search(shouldStop: () => boolean): boolean {
    const { table, open, segment, placementCount } = this
    const { board, level, freeze } = this.context
    board.load(level.setOf(segment.boxes.map((placement) => placement >> 2)))
    board.explore(segment.player, true)
    this.expand(table.add(board, NO_NODE, 0, 0), segment.pushAt(-1), 0)
    for (let unpolled = 0; open.size > 0;) {
      const parent = open.pop()
      const { priority: cost, detail } = open
      if (cost > this.best.cost) break
      const push = detail % placementCount
      const from = push >> 2
      const to = afterPush(level, push) >> 2
      table.load(parent, board)
      board.move(from, to)
      if (this.isKnown(push) || freeze.isDeadAfterMove(board, to)) continue
      board.explore(from, true)
      const node = table.add(board, parent, from, to)
      table.setOwn(node, PUSH, push)
      table.setOwn(node, STEPS, (detail - push) / placementCount)
      this.expand(node, push, cost)
      if ((unpolled += level.floor.length) < POLL_SQUARES) continue
      if (shouldStop()) return false
      unpolled = 0
    }
    return true
  }

  private isKnown(push: number): boolean {
    const { table } = this
    const { board } = this.context
    for (let node = NO_NODE; (node = table.nextWithBoxes(board, node)) !== NO_NODE;) {
      if (table.own(node, PUSH) === push) return true
    }
    return false
  }

  /** The node's position is on the board. */
  private expand(node: number, lastPush: number, cost: number): void {
    const { vicinity, open, placementCount } = this
    const { board, level, direction } = this.context
    const { keys, checks } = level
    this.context.positions++
    this.rejoin(node, lastPush, cost)
    for (let box = 0; box < board.count; box++) {
      const from = board.boxes[box]
      for (let sides = board.reachedSides(from); sides !== 0; sides &= sides - 1) {
        const push = from * 4 + lowestBit(sides)
        const after = afterPush(level, push)
        const to = after >> 2
        if (board.cells[to] !== FREE || direction.distances[after] === UNREACHABLE) continue
        if (vicinity?.has(board.key ^ keys[from] ^ keys[to], board.check ^ checks[from] ^ checks[to]) === false)
          continue
        const steps = board.stepsTo(playerOf(level, push))
        open.push(cost + this.costOf(lastPush, steps, push), node, steps * placementCount + push)
      }
    }
  }

  private rejoin(node: number, lastPush: number, costSoFar: number): void {
    const { segment, best } = this
    const { board, level } = this.context
    const times = this.timesOf.get(board.key)
    if (!times) return
    for (const { time, check } of times) {
      const push = segment.pushAt(time)
      // A level that starts solved still needs a push.
      if (check !== board.check || (push === NO_PUSH && lastPush === NO_PUSH)) continue
      const steps = push === NO_PUSH ? 0 : board.stepsTo(playerOf(level, push))
      const cost = costSoFar + this.costOf(lastPush, steps, push) + this.costAfter[time]
      // In a tie the new route wins, so that the next search starts from a different one.
      if (steps >= 0 && cost <= best.cost) Object.assign(best, { node, time, steps, cost })
    }
  }

  private costOf(lastPush: number, steps: number, push: number): number {
    return push === NO_PUSH ? 0 : this.pushCost(lastPush, steps, push)
  }
}
