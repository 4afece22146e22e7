import type { EngineContext } from '../../contract'
import type { Random } from '../../lib/random'
import { excess, layoutCost } from './architecture'
import { Bitboard } from './bitboard'
import { addGoal, changed } from './changes'
import { drawFloorPlan } from './floor-plan'
import { copyOf, floorCells, goalCells, type Layout } from './layout'
import { dullness, playThrough, type Playthrough } from './playthrough'
import { type PullGraph } from './pull-graph'
import type { Recipe } from './recipe'
import { bestStart, misplacedCounter } from './start'

/** A layout with a start that can be won. */
export interface Design {
  layout: Layout
  /** Cells of the layout. */
  boxes: number[]
  play: Playthrough
  runs: number
  /** The boxes that never move. */
  unmoved: number[]
  /** How many do not begin as the recipe asks. */
  misplaced: number
  /** How many winnable positions the layout has. */
  positions: number
  layoutCost: number
  /** All that is wrong with it, in points. */
  cost: number
}

/** How many pulls could be made in the time that each of these takes. */
const WORK = { layout: 200, bitboard: 500, playthrough: 2000 }
/** The search begins with few boxes, since the positions grow about fourfold with each. */
const FIRST_BOXES = 3
/** The share of a stage's work that goes to finding a layout to start from. */
const SEEDING_SHARE = 0.2
/** A stage can afford at least this many of its largest layouts. */
const LAYOUTS_PER_STAGE = 10
const PULLS_PER_POSITION = 5
/** Each stage has this many times the work of the one before. */
const STAGE_GROWTH = 1.5
/** By boxes, up to six. A tighter layout has fewer ways through, and is quicker to search. */
const USUAL_POSITIONS = [0, 50, 200, 600, 2000, 6000, 16_000]
const LOOSENESS_COST = 20
const UNUSED_FLOOR_COST = 12
/** How much a step may add to the cost at first, to leave a local minimum. It shrinks to nothing. */
const FIRST_SLACK = 12
/** A change that adds more than this to the layout's cost is not worth a search. */
const MOST_LAYOUT_LOSS = 14
/** About the least that `dullness` comes to. */
const LEAST_DULLNESS = 5

/** Changes a floor plan, keeping what makes its best start better, and adds the boxes one stage at a time. */
export class HillClimb {
  private overhead = 0
  private readonly workBefore: number

  constructor(
    private readonly graph: PullGraph,
    private readonly random: Random,
    private readonly context: EngineContext,
  ) {
    this.workBefore = graph.work
  }

  get work(): number {
    return this.graph.work - this.workBefore + this.overhead
  }

  /** It has fewer boxes than the recipe if no layout took them all. */
  design(recipe: Recipe): Design | undefined {
    const end = this.work + recipe.work
    const counts = boxCounts(recipe)
    let best: Design | undefined
    counts.forEach((boxes, stage) => {
      const shares = counts.slice(stage).reduce((sum) => sum * STAGE_GROWTH + 1, 0)
      const work = (end - this.work) / shares
      best = this.climb(scaledTo(recipe, boxes, work), best) ?? best
    })
    return best
  }

  /** Climbs on from a finished design, by a recipe that may ask more of it. */
  improve({ layout }: Design, recipe: Recipe): Design {
    const first = this.appraise(layout, this.costOf(layout, recipe), recipe, Infinity, Infinity)
    return this.climb(recipe, undefined, first)!
  }

  private climb(recipe: Recipe, smaller: Design | undefined, first?: Design): Design | undefined {
    const end = this.work + recipe.work
    const tried = new Set<string>()
    let current = first
    let best = first
    while (this.work < end && !this.context.shouldStop()) {
      const shareLeft = (end - this.work) / recipe.work
      const parent = !first && shareLeft > 1 - SEEDING_SHARE ? undefined : current
      const layout = parent ? changed(parent.layout, recipe, this.random) : this.seed(recipe, smaller)
      const cost = this.costOf(layout, recipe)
      if (cost === Infinity || (parent && cost > parent.layoutCost + this.random.below(MOST_LAYOUT_LOSS + 1))) continue
      const key = String.fromCharCode(...layout.cells)
      if (tried.has(key)) continue
      tried.add(key)
      const slack = parent ? FIRST_SLACK * shareLeft * this.random.fraction() : 0
      const mostPositions = Math.min(affordablePositions(recipe), parent ? 2 * parent.positions + 2000 : Infinity)
      current = this.appraise(layout, cost, recipe, (current?.cost ?? Infinity) + slack, mostPositions) ?? current
      if (current && (!best || current.cost < best.cost)) best = current
    }
    return best
  }

  /** The neatest of a few new floor plans, or of a few ways to give the last stage's layout its further goals. */
  private seed(recipe: Recipe, smaller: Design | undefined): Layout {
    const { random } = this
    const draw = (): Layout => {
      if (!smaller) return drawFloorPlan(recipe, recipe.boxes, random)
      const layout = random.below(2) === 0 ? copyOf(smaller.layout) : changed(smaller.layout, recipe, random)
      for (let tries = 0; tries < 4 && goalCells(layout).length < recipe.boxes; tries++) addGoal(layout, random, recipe)
      return layout
    }
    const drawn = Array.from({ length: smaller ? 8 : 3 }, draw).map((layout) => ({
      layout,
      cost: this.costOf(layout, recipe),
    }))
    return drawn.reduce((neatest, one) => (one.cost < neatest.cost ? one : neatest)).layout
  }

  private costOf(layout: Layout, recipe: Recipe): number {
    this.overhead += WORK.layout
    return goalCells(layout).length === recipe.boxes ? layoutCost(layout, recipe) : Infinity
  }

  /** The layout with its best start, if that costs less than `limit`. */
  private appraise(
    layout: Layout,
    layoutCost: number,
    recipe: Recipe,
    limit: number,
    mostPositions: number,
  ): Design | undefined {
    const { graph } = this
    const startLimit = limit - layoutCost - LEAST_DULLNESS
    const bitboard = startLimit > 0 ? Bitboard.of(layout) : undefined
    if (!bitboard) return undefined
    this.overhead += WORK.bitboard
    if (!graph.explore(bitboard, mostPositions)) return undefined
    const looseness = LOOSENESS_COST * Math.sqrt(graph.size / USUAL_POSITIONS[Math.min(recipe.boxes, 6)])
    const start = bestStart(layout, bitboard, graph, recipe, startLimit - looseness)
    if (!start) return undefined
    this.overhead += WORK.playthrough
    const { position } = start
    const play = playThrough(layout, bitboard, graph, position)
    const cost =
      layoutCost + looseness + start.cost + dullness(play, recipe.boxes) + unusedFloorCost(layout, play, recipe)
    if (cost >= limit) return undefined
    const boxes = graph.boxes[position]
    return {
      layout,
      boxes: bitboard.cellsOf(boxes),
      play,
      runs: graph.runs[position],
      unmoved: bitboard.cellsOf(graph.unmoved[position]),
      misplaced: misplacedCounter(layout, bitboard, recipe)(boxes),
      positions: graph.size,
      layoutCost,
      cost,
    }
  }
}

/** Idle floor is walled up in the end, so a firm floor is held to the squares that are used. */
function unusedFloorCost(layout: Layout, { idleFloor }: Playthrough, { floor, isFloorFirm }: Recipe): number {
  if (!isFloorFirm) return 0
  return UNUSED_FLOOR_COST * Math.min(idleFloor.length, excess(floor[0], floorCells(layout).length - idleFloor.length))
}

function affordablePositions({ work }: Recipe): number {
  return work / PULLS_PER_POSITION / LAYOUTS_PER_STAGE
}

/** The boxes of each stage. A symmetric layout gains its goals in pairs or fours. */
function boxCounts({ boxes, symmetry }: Recipe): number[] {
  const step = symmetry === 'none' ? 1 : symmetry === 'quarter-turn' ? 4 : 2
  const counts = [boxes]
  while (counts[0] - step >= FIRST_BOXES + (step > 1 ? 1 : 0)) counts.unshift(counts[0] - step)
  return counts
}

/** The recipe for a stage that has only some of the boxes. */
function scaledTo(recipe: Recipe, boxes: number, work: number): Recipe {
  const scale = (value: number): number => Math.ceil((value * boxes) / recipe.boxes)
  return {
    ...recipe,
    boxes,
    work,
    parks: scale(recipe.parks),
    pushes: [scale(recipe.pushes[0]), scale(recipe.pushes[1])],
  }
}
