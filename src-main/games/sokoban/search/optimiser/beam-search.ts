import { isShorter, type Counts } from '@shared/games/sokoban/metric'
import { NEVER } from '../../room/distances'
import { BOXED, FREE } from '../../room/floor'
import { placementAfter } from '../../room/room'
import type { Route } from './route'
import { ANCHOR, BOX, Layer, POSITION, PUSH, STEPS } from './layer'
import { SPARE_PUSHES, type BeamSettings } from './beam-settings'
import type { Segment } from './segment'
import type { BeamContext } from './beam-context'
import { Anchors } from './anchors'

/** Squares walked between two questions to `shouldStop`. */
const POLL_SQUARES = 20_000
/** Visits are remembered for about this many layers. */
const LAYERS_REMEMBERED = 16
const MAX_VISITS = 1 << 20

/**
 * A beam search along a segment of a solution, one push a layer. Positions are grouped by how many boxes stray from
 * the segment, and each group keeps its most promising few, so that bold ideas cannot crowd out safe ones. Whenever
 * no box displaced, the rest of the old solution finishes the job.
 */
export class BeamSearch {
  private readonly anchors: Anchors
  /** By time: what a position anchored there adds to its rank for the pushes and steps still to come. */
  private readonly rankToGo: Float64Array
  /** The history, by node: where it came from, by which push, and all the steps walked to it. */
  private readonly parents: Int32Array
  private readonly pushes: Int32Array
  private readonly walked: Int32Array
  private layer: Layer
  private previous: Layer
  private depth = 0
  private readonly best = { node: 0, anchor: 0, steps: 0, rank: Infinity }
  private bestCounts: Counts = { moves: Infinity, pushes: Infinity }

  constructor(
    private readonly context: BeamContext,
    private readonly segment: Segment,
    private readonly settings: BeamSettings,
  ) {
    const { length } = segment.pushes
    this.anchors = new Anchors(context.room, segment)
    this.rankToGo = new Float64Array(length + 1)
    segment.replay((boxes, time) => {
      this.rankToGo[time] = this.rankOf(length - time, segment.stepsLeft[time]) - this.rankOfBoxes(boxes)
    })
    const capacity = settings.widths.reduce((total, width) => total + width)
    this.layer = new Layer(capacity, segment.boxes.length, settings.widths.length - 1)
    this.previous = new Layer(capacity, segment.boxes.length, settings.widths.length - 1)
    this.parents = new Int32Array(capacity * (length + SPARE_PUSHES + 1))
    this.pushes = new Int32Array(this.parents.length)
    this.walked = new Int32Array(this.parents.length)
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
          if ((unpolled += this.context.room.size) < POLL_SQUARES) continue
          if (shouldStop()) return this.bestRoute()
          unpolled = 0
        }
      }
    }
    return this.bestRoute()
  }

  private begin(): void {
    const { floor, keys } = this.context
    const { boxes, player } = this.segment
    const { layer } = this
    layer.placements.set(boxes)
    layer.boxRanks[0] = this.rankOfBoxes(boxes)
    for (const placement of boxes) {
      layer.keys[0] ^= keys[placement & ~3]
      layer.checks[0] ^= keys[(placement & ~3) + 1]
    }
    floor.mark(boxes, BOXED)
    floor.walkFrom(player)
    this.keep(0, 0)
    floor.mark(boxes, FREE)
  }

  /** Makes a candidate's push, and keeps the position unless it is old or dead. */
  private consider(candidate: number, displaced: number): void {
    const { context, layer, previous, settings, depth } = this
    const { floor, keys, room } = context
    const parent = previous.candidates[candidate + POSITION]
    const push = previous.candidates[candidate + PUSH]
    const steps = previous.candidates[candidate + STEPS]
    const after = placementAfter(room, push)
    const left = push & ~3
    const key = previous.keys[parent] ^ keys[left] ^ keys[after & ~3]
    const check = previous.checks[parent] ^ keys[left + 1] ^ keys[(after & ~3) + 1]
    // A later layer has more pushes, so only fewer moves can make a second visit worth while.
    if (!context.visit(key ^ keys[left + 2], check ^ keys[left + 3], depth + steps)) return

    const count = room.boxes.length
    const first = layer.size * count
    const moved = first + previous.candidates[candidate + BOX]
    for (let box = 0; box < count; box++) layer.placements[first + box] = previous.placements[parent * count + box]
    layer.boxRanks[layer.size] =
      previous.boxRanks[parent] + settings.boxRanks[after] - settings.boxRanks[layer.placements[moved]]
    layer.placements[moved] = after
    floor.mark(layer.placements, BOXED, first, count)
    if (!floor.isFrozenOffGoal(after >> 2, context.distances)) {
      const region = floor.walkFrom(push >> 2) * 4
      if (
        settings.stepRank > 0 ||
        displaced === 0 ||
        context.visit(key ^ keys[region + 3], check ^ keys[region + 2], 0)
      ) {
        const node = layer.firstNode + layer.size
        this.parents[node] = previous.firstNode + parent
        this.pushes[node] = push
        this.walked[node] = steps
        layer.keys[layer.size] = key
        layer.checks[layer.size] = check
        this.keep(previous.candidates[candidate + ANCHOR], displaced)
      }
    }
    floor.mark(layer.placements, FREE, first, count)
  }

  /** Adds the position on the floor to the layer, and proposes its pushes. */
  private keep(anchor: number, displaced: number): void {
    const { layer, anchors, rankToGo } = this
    const { boxRanks, widths, stepRank, slack } = this.settings
    const { floor, room, distances } = this.context
    const { neighbours } = room
    const count = room.boxes.length
    const position = layer.size++
    const walked = this.walked[layer.firstNode + position]
    this.context.positions++
    if (displaced === 0) this.rejoin(layer.firstNode + position, anchor)
    anchors.select(layer.placements, position * count, count, anchor, displaced)
    const rankSoFar = this.rankOf(this.depth + 1, walked) + layer.boxRanks[position]
    const worstRank = this.best.rank + slack
    for (let box = 0; box < count; box++) {
      const placement = layer.placements[position * count + box]
      for (let push = placement & ~3; push <= (placement | 3); push++) {
        const steps = floor.steps[neighbours[push ^ 2]]
        if (steps < 0 || floor.contents[neighbours[push]] !== FREE) continue
        const after = placementAfter(room, push)
        if (distances[after] === NEVER) continue
        const next = anchors.anchorAfter(push >> 2, after >> 2, widths.length - 1)
        if (next < 0) continue
        const rank = rankSoFar + steps * stepRank + boxRanks[after] - boxRanks[placement] + rankToGo[next]
        if (rank <= worstRank) layer.propose(box, push, walked + steps, next, anchors.displaced, rank)
      }
    }
  }

  /** Weighs going on with the old solution from a position whose boxes stand as they do at `anchor`. */
  private rejoin(node: number, anchor: number): void {
    const { segment } = this
    const stand = segment.standAt(anchor)
    const steps = stand < 0 ? 0 : this.context.floor.steps[stand]
    if (steps < 0) return
    const pushes = this.depth + segment.pushes.length - anchor
    const allSteps = this.walked[node] + steps + segment.stepsLeft[anchor + 1]
    const counts = { pushes, moves: pushes + allSteps }
    // A tie goes to the newcomer, which gives the next sweep new surroundings.
    if (isShorter(this.bestCounts, counts, this.settings.metric)) return
    this.bestCounts = counts
    Object.assign(this.best, { node, anchor, steps, rank: this.rankOf(pushes, allSteps) })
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

  private rankOf(pushes: number, steps: number): number {
    return pushes * this.settings.pushRank + steps * this.settings.stepRank
  }

  private rankOfBoxes(boxes: Int32Array): number {
    return boxes.reduce((total, placement) => total + this.settings.boxRanks[placement], 0)
  }
}
