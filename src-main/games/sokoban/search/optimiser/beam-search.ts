import { isShorter, type Counts } from '@shared/games/sokoban/metric'
import { lowestBit } from '../../../lib/bits'
import { FREE } from '../../board/board'
import { UNREACHABLE } from '../../board/lone-box'
import { afterPush } from '../../board/placements'
import { Anchors } from './anchors'
import type { BeamContext } from './beam-context'
import { SPARE_PUSHES, type BeamSettings } from './beam-settings'
import { ANCHOR, BOX, Layer, POSITION, PUSH, STEPS } from './layer'
import type { Route } from './route'
import { newRuns, placementLeftBy, RUN_MASKS } from './runs'
import type { Segment } from './segment'

/** Squares walked between two questions to `shouldStop`. */
const POLL_SQUARES = 20_000
/** Visits are remembered for about this many layers. */
const LAYERS_REMEMBERED = 16
const MAX_VISITS = 1 << 20
/** What a run costs in a visit, where a move costs 1. */
const RUN_COST = 1 << 16

/**
 * A beam search along a segment of a solution, one push a layer. Positions are grouped by how many of their boxes are
 * displaced from the segment, and each group keeps its best few, so that positions far from it cannot exclude those
 * near it. From a position with no box displaced, the rest of the old solution can be played.
 */
export class BeamSearch {
  private readonly anchors: Anchors
  /** By time: what a position anchored there adds to its rank for the pushes and steps still to come. */
  private readonly rankToGo: Float64Array
  /** The history, by node: where it came from, by which push, and all the steps walked and runs begun to it. */
  private readonly parents: Int32Array
  private readonly pushes: Int32Array
  private readonly walked: Int32Array
  private readonly runs: Int32Array
  private readonly runMask: number
  /** By time: the runs begun after the push made then. */
  private readonly runsAfter: Int32Array
  private layer: Layer
  private previous: Layer
  private depth = 0
  private readonly best = { node: 0, anchor: 0, steps: 0, runs: Infinity, rank: Infinity }
  private bestCounts: Counts = { moves: Infinity, pushes: Infinity }

  constructor(
    private readonly context: BeamContext,
    private readonly segment: Segment,
    private readonly settings: BeamSettings,
  ) {
    const { length } = segment.pushes
    this.anchors = new Anchors(context.level, segment)
    this.runMask = RUN_MASKS[settings.objective]
    this.runsAfter = new Int32Array(length + 1)
    for (let time = length - 1; time >= 0; time--) {
      this.runsAfter[time] = this.runsAfter[time + 1] + this.runsBetween(segment.pushAt(time), segment.pushAt(time + 1))
    }
    this.rankToGo = new Float64Array(length + 1)
    segment.replay((boxes, time) => {
      this.rankToGo[time] =
        this.rankOf(length - time, segment.stepsLeft[time], this.runsAfter[time]) - this.rankOfBoxes(boxes)
    })
    const capacity = settings.widths.reduce((total, width) => total + width)
    this.layer = new Layer(capacity, context.level, settings.widths.length - 1)
    this.previous = new Layer(capacity, context.level, settings.widths.length - 1)
    this.parents = new Int32Array(capacity * (length + SPARE_PUSHES + 1))
    this.pushes = new Int32Array(this.parents.length)
    this.walked = new Int32Array(this.parents.length)
    this.runs = new Int32Array(this.parents.length)
    context.clearVisits(Math.min(MAX_VISITS, capacity * LAYERS_REMEMBERED))
  }

  /** The whole route, no worse than before. What was gained before a stop is kept. */
  run(shouldStop: () => boolean): Route {
    this.begin()
    const { widths } = this.settings
    let unpolled = 0
    while (this.layer.hasCandidates && ++this.depth <= this.segment.pushes.length + SPARE_PUSHES) {
      ;[this.layer, this.previous] = [this.previous, this.layer]
      const { layer, previous } = this
      layer.reset(previous.firstNode + previous.size)
      for (let displaced = 0; displaced < widths.length; displaced++) {
        const queue = previous.queues[displaced]
        for (const full = layer.size + widths[displaced]; layer.size < full && queue.size > 0;) {
          this.consider(queue.pop(), displaced)
          if ((unpolled += this.context.level.floor.length) < POLL_SQUARES) continue
          if (shouldStop()) return this.bestRoute()
          unpolled = 0
        }
      }
    }
    return this.bestRoute()
  }

  private begin(): void {
    const { board, level } = this.context
    const { boxes, player } = this.segment
    this.pushes[0] = this.segment.pushAt(-1)
    this.layer.placements.set(boxes)
    this.layer.boxRanks[0] = this.rankOfBoxes(boxes)
    board.load(level.setOf(boxes.map((placement) => placement >> 2)))
    board.explore(player, true)
    this.keep(0, 0)
  }

  /** Makes a candidate's push, and keeps the position unless it is old or dead. */
  private consider(candidate: number, displaced: number): void {
    const { context, layer, previous, settings, depth } = this
    const { board, freeze, level } = context
    const { keys, checks } = level
    const parent = previous.candidates[candidate + POSITION]
    const push = previous.candidates[candidate + PUSH]
    const steps = previous.candidates[candidate + STEPS]
    const after = afterPush(level, push)
    const from = push >> 2
    const to = after >> 2
    const key = previous.keys[parent] ^ keys[from] ^ keys[to]
    const check = previous.checks[parent] ^ checks[from] ^ checks[to]
    const parentNode = previous.firstNode + parent
    const runs = this.runs[parentNode] + this.runsBetween(this.pushes[parentNode], push)
    // A later layer has more pushes, so only fewer runs or moves can make a second visit worth while.
    const lastBox = checks[to] & this.runMask
    if (!context.visit(key ^ checks[from] ^ lastBox, check ^ keys[from] ^ lastBox, runs * RUN_COST + depth + steps))
      return
    board.load(previous.sets, parent * level.words)
    board.move(from, to)
    if (freeze.isDeadAfterMove(board, to)) return
    board.explore(from, true)
    // Where steps do not count, one visit to a region is enough. The hashes change places, to differ from those above.
    const isByRegion = settings.stepRank === 0 && displaced > 0
    if (isByRegion && !context.visit(check ^ keys[board.player], key ^ checks[board.player], 0)) return

    const { count } = board
    const first = layer.size * count
    const moved = first + previous.candidates[candidate + BOX]
    for (let box = 0; box < count; box++) layer.placements[first + box] = previous.placements[parent * count + box]
    layer.boxRanks[layer.size] =
      previous.boxRanks[parent] + settings.boxRanks[after] - settings.boxRanks[layer.placements[moved]]
    layer.placements[moved] = after
    const node = layer.firstNode + layer.size
    this.parents[node] = parentNode
    this.pushes[node] = push
    this.runs[node] = runs
    this.walked[node] = steps
    this.keep(previous.candidates[candidate + ANCHOR], displaced)
  }

  /** Adds the position on the board to the layer, and proposes its pushes. */
  private keep(anchor: number, displaced: number): void {
    const { layer, anchors, rankToGo, runMask, segment } = this
    const { boxRanks, widths, stepRank, runRank, slack } = this.settings
    const { board, level, direction } = this.context
    const { count } = board
    const position = layer.size++
    layer.keys[position] = board.key
    layer.checks[position] = board.check
    board.store(layer.sets, position * level.words)
    const node = layer.firstNode + position
    const walked = this.walked[node]
    const left = placementLeftBy(level, this.pushes[node])
    this.context.positions++
    if (displaced === 0) this.rejoin(node, anchor)
    anchors.select(layer.placements, position * count, count, anchor, displaced)
    const rankSoFar = this.rankOf(this.depth + 1, walked, this.runs[node]) + layer.boxRanks[position]
    const worstRank = this.best.rank + slack
    for (let box = 0; box < count; box++) {
      const placement = layer.placements[position * count + box]
      const from = placement >> 2
      for (let sides = board.reachedSides(from); sides !== 0; sides &= sides - 1) {
        const side = lowestBit(sides)
        const push = from * 4 + side
        const after = afterPush(level, push)
        if (board.cells[after >> 2] !== FREE || direction.distances[after] === UNREACHABLE) continue
        const next = anchors.anchorAfter(from, after >> 2, widths.length - 1)
        if (next < 0) continue
        const steps = board.stepsTo(from + level.steps[side])
        let rank = rankSoFar + steps * stepRank + boxRanks[after] - boxRanks[placement] + rankToGo[next]
        if (runMask) rank += runRank * (newRuns(left, push, runMask) + newRuns(after, segment.pushAt(next), runMask))
        if (rank <= worstRank) layer.propose(box, push, walked + steps, next, anchors.displaced, rank)
      }
    }
  }

  /** Tries going on with the old solution from a position whose boxes stand as they do at `anchor`. */
  private rejoin(node: number, anchor: number): void {
    const { segment } = this
    const stand = segment.standAt(anchor)
    const steps = stand < 0 ? 0 : this.context.board.stepsTo(stand)
    if (steps < 0) return
    const pushes = this.depth + segment.pushes.length - anchor
    const allSteps = this.walked[node] + steps + segment.stepsLeft[anchor + 1]
    const counts = { pushes, moves: pushes + allSteps }
    const runs = this.runs[node] + this.runsBetween(this.pushes[node], segment.pushAt(anchor)) + this.runsAfter[anchor]
    const metric = this.settings.objective === 'pushes' ? 'pushes' : 'moves'
    // In a tie the new route wins, so that the next search starts from a different one.
    if (runs === this.best.runs ? isShorter(this.bestCounts, counts, metric) : runs > this.best.runs) return
    this.bestCounts = counts
    Object.assign(this.best, { node, anchor, steps, runs, rank: this.rankOf(pushes, allSteps, runs) })
  }

  private bestRoute(): Route {
    const { parents, walked, best } = this
    const pushes: number[] = []
    const walks = [best.steps]
    for (let node = best.node; node > 0; node = parents[node]) {
      pushes.push(this.pushes[node])
      walks.push(walked[node] - walked[parents[node]])
    }
    return this.segment.withDetour(pushes.reverse(), walks.reverse(), best.anchor)
  }

  private runsBetween(push: number, next: number): number {
    return newRuns(placementLeftBy(this.context.level, push), next, this.runMask)
  }

  private rankOf(pushes: number, steps: number, runs: number): number {
    const { pushRank, stepRank, runRank } = this.settings
    return pushes * pushRank + steps * stepRank + runs * runRank
  }

  private rankOfBoxes(boxes: Int32Array): number {
    return boxes.reduce((total, placement) => total + this.settings.boxRanks[placement], 0)
  }
}
