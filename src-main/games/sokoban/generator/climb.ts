import type { EngineContext } from '../../contract'
import type { Random } from '../../lib/random'
import { effortOf } from './grades'
import { floorCells, isSound, outlineLength, randomLayout, varyLayout, type Blueprint, type Layout } from './layout'
import type { PullGraph } from './pull-graph'
import { countSquares, MAX_SQUARES, Room } from './room'

/** A layout with a start that can be won. Boxes and player are cells of the layout. */
export interface Design {
  layout: Layout
  boxes: number[]
  player: number
}

export interface Brief extends Blueprint {
  /** The effort to reach for, and not to pass. */
  effort: number
  work: number
}

interface Candidate extends Design {
  merit: number
}

/** Making and checking a layout takes about as long as examining this many positions. */
const WORK_PER_LAYOUT = 100
const BOX_ON_GOAL_COST = 3
const CRAMPED_START_COST = 4
/** How much merit a step may give up at first, to get off a small hill. It shrinks to nothing. */
const FIRST_SLACK = 6

/** Changes a random layout a square at a time, keeping what makes its best start better. */
export function climb(brief: Brief, graph: PullGraph, random: Random, context: EngineContext): Design | undefined {
  const workBefore = graph.work
  let current: Candidate | undefined
  let best: Candidate | undefined
  for (let layouts = 0; !context.shouldStop(); layouts++) {
    const workLeft = brief.work - (graph.work - workBefore) - layouts * WORK_PER_LAYOUT
    if (workLeft <= 0) break
    const layout: Layout = current ? varyLayout(current.layout, random) : randomLayout(brief, random)
    const candidate = bestStart(layout, brief, graph)
    if (!candidate) continue
    const slack = Math.floor((FIRST_SLACK * workLeft) / brief.work)
    if (!current || candidate.merit >= current.merit - random.below(slack + 1)) current = candidate
    if (!best || candidate.merit > best.merit) best = candidate
  }
  return best
}

function bestStart(layout: Layout, brief: Brief, graph: PullGraph): Candidate | undefined {
  if (floorCells(layout).length > MAX_SQUARES || !isSound(layout, brief.boxes)) return undefined
  const room = new Room(layout)
  if (!graph.explore(room)) return undefined
  let start = -1
  let merit = 0
  for (let position = graph.size - 1; position >= 0; position--) {
    const effort = effortOf(graph.pushes[position], graph.runs[position])
    if (effort <= merit || effort > brief.effort || graph.unmoved[position] !== 0) continue
    const worth =
      effort -
      BOX_ON_GOAL_COST * countSquares(graph.boxes[position] & room.goals) -
      (countSquares(graph.region[position]) < 3 ? CRAMPED_START_COST : 0)
    if (worth > merit) [start, merit] = [position, worth]
  }
  if (start < 0) return undefined
  return {
    layout,
    boxes: room.cellsOf(graph.boxes[start]),
    player: room.cellsOf(graph.region[start])[0],
    merit: merit - (outlineLength(layout) >> 1),
  }
}
