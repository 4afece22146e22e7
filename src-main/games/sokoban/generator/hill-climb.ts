import type { EngineContext } from '../../contract'
import type { Random } from '../../lib/random'
import { effortOf } from './grades'
import { floorCells, isValid, outlineLength, randomLayout, varyLayout, type LayoutSpec, type Layout } from './layout'
import type { PullGraph } from './pull-graph'
import { countSquares, MAX_SQUARES, Bitboard } from './bitboard'

/** A layout with a start that can be won. Boxes and player are cells of the layout. */
export interface Design {
  layout: Layout
  boxes: number[]
  player: number
}

export interface DesignTarget extends LayoutSpec {
  /** The effort to reach for, and not to pass. */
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
/** How much score a step may give up at first, to get off a small hill. It shrinks to nothing. */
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
  const room = new Bitboard(layout)
  if (!graph.explore(room)) return undefined
  let start = -1
  let score = 0
  for (let position = graph.size - 1; position >= 0; position--) {
    const effort = effortOf(graph.pushes[position], graph.runs[position])
    if (effort <= score || effort > target.effort || graph.unmoved[position] !== 0) continue
    const worth =
      effort -
      BOX_ON_GOAL_COST * countSquares(graph.boxes[position] & room.goals) -
      (countSquares(graph.region[position]) < 3 ? CRAMPED_START_COST : 0)
    if (worth > score) [start, score] = [position, worth]
  }
  if (start < 0) return undefined
  return {
    layout,
    boxes: room.cellsOf(graph.boxes[start]),
    player: room.cellsOf(graph.region[start])[0],
    score: score - (outlineLength(layout) >> 1),
  }
}
