import type { EngineContext } from '../../contract'
import { countBits } from '../../lib/bits'
import type { Random } from '../../lib/random'
import { Bitboard, MAX_SQUARES } from './bitboard'
import { effortOf } from './grades'
import { floorCells, isValid, outlineLength, randomLayout, varyLayout, type LayoutSpec, type Layout } from './layout'
import type { PullGraph } from './pull-graph'

/** A layout with a start that can be won. Boxes and player are cells of the layout. */
export interface Design {
  layout: Layout
  boxes: number[]
  player: number
}

export interface DesignTarget extends LayoutSpec {
  /** The effort to aim for, and not to exceed. */
  effort: number
  work: number
}

interface Candidate extends Design {
  score: number
}

/** Making and checking a layout takes about as long as examining this many positions. */
const WORK_PER_LAYOUT = 100
const BOX_ON_GOAL_COST = 3
const CRAMPED_START_COST = 4
/** How much score a step may give up at first, to leave a local maximum. It shrinks to nothing. */
const FIRST_SLACK = 6

/** Changes a random layout a square at a time, keeping what makes its best start better. */
export function hillClimb(
  target: DesignTarget,
  graph: PullGraph,
  random: Random,
  context: EngineContext,
): Design | undefined {
  const workBefore = graph.work
  let current: Candidate | undefined
  let best: Candidate | undefined
  for (let layouts = 0; !context.shouldStop(); layouts++) {
    const workLeft = target.work - (graph.work - workBefore) - layouts * WORK_PER_LAYOUT
    if (workLeft <= 0) break
    const layout: Layout = current ? varyLayout(current.layout, random) : randomLayout(target, random)
    const candidate = bestStart(layout, target, graph)
    if (!candidate) continue
    const slack = Math.floor((FIRST_SLACK * workLeft) / target.work)
    if (!current || candidate.score >= current.score - random.below(slack + 1)) current = candidate
    if (!best || candidate.score > best.score) best = candidate
  }
  return best
}

function bestStart(layout: Layout, target: DesignTarget, graph: PullGraph): Candidate | undefined {
  if (floorCells(layout).length > MAX_SQUARES || !isValid(layout, target.boxes)) return undefined
  const bitboard = new Bitboard(layout)
  if (!graph.explore(bitboard)) return undefined
  let start = -1
  let score = 0
  for (let position = graph.size - 1; position >= 0; position--) {
    const effort = effortOf(graph.pushes[position], graph.runs[position])
    if (effort <= score || effort > target.effort || graph.unmoved[position] !== 0) continue
    const adjusted =
      effort -
      BOX_ON_GOAL_COST * countBits(graph.boxes[position] & bitboard.goals) -
      (countBits(graph.region[position]) < 3 ? CRAMPED_START_COST : 0)
    if (adjusted > score) [start, score] = [position, adjusted]
  }
  if (start < 0) return undefined
  return {
    layout,
    boxes: bitboard.cellsOf(graph.boxes[start]),
    player: bitboard.cellsOf(graph.region[start])[0],
    score: score - (outlineLength(layout) >> 1),
  }
}
