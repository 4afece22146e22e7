import type { Assignment } from '../../../../lib/assignment'
import { countShared } from '../../../../lib/bits'
import type { Random } from '../../../../lib/random'
import type { FreeingGuide, Lead } from '../freeing/freeing-guide'
import type { SearchSpace } from '../search-space'
import { estimateAfter } from './distance-estimate'
import type { Features, Evaluator } from './evaluator'
import type { Hotspots } from './hotspots'
import { KEPT, OUT_OF_PLAN, WANTED, type Stage } from './plan'
import type { Shortfall } from './shortfall'

export interface Freeing {
  guide: FreeingGuide
  /** Boxes count as stuck only in stages that have more than this remaining. */
  until: number
  /** For each of the guide's searches. */
  random: Random
  stallLimit: number
}

/** The features that take longer to measure. One that is left out is always zero. */
export interface Measures {
  assignment?: Assignment
  hotspots?: Hotspots
  /** Takes the place of the stages' own count of boxes out of plan. */
  shortfall?: Shortfall
  freeing?: Freeing
}

const LEAD_LENGTHS = 32
const UNLED = 2 ** 15

/** Measures how far positions have followed a packing order. */
export class PlanEvaluator implements Evaluator {
  lead: Lead | undefined
  /** The stages that are at most one box from having begun, and for each what the board lacks and has. */
  private readonly near: Stage[] = []
  /** The stage of the position last assessed. */
  private stage: Stage
  /** The guide searches only for fewer stuck boxes than it has led yet, and for at most half of the work. */
  private fewestLed = Infinity
  private nextGuideWork = 0
  private readonly missing: Int32Array
  private readonly remaining: Int32Array
  private readonly outOfPlan: Int32Array

  constructor(
    private readonly space: SearchSpace,
    private readonly stages: readonly Stage[],
    private readonly measures: Measures,
  ) {
    this.stage = stages[0]
    this.missing = new Int32Array(stages.length)
    this.remaining = new Int32Array(stages.length)
    this.outOfPlan = new Int32Array(stages.length)
  }

  assess(features: Features): void {
    this.assessProgress(features)
    this.measures.shortfall?.assess(this.space.board, this.space.moves, this.stage, features.outOfPlan)
    this.assessDistance(features)
    this.assessHotspots(features)
  }

  /** Boxes with no known way to be freed may be dead, so they count as worse than any that have one. */
  stuckness(): number {
    const { freeing } = this.measures
    this.lead = undefined
    if (!freeing || this.stage.remaining <= freeing.until) return 0
    const { guide } = freeing
    guide.stuck.findIn(this.space.board, this.stage.roles)
    const { count } = guide.stuck
    if (count === 0) return (this.fewestLed = 0)
    const { meter } = this.space.direction.level
    this.lead = guide.leadFor()
    if (!this.lead && count < this.fewestLed && meter.work >= this.nextGuideWork) {
      const { work } = meter
      guide.searchNow(freeing.random, freeing.stallLimit)
      this.nextGuideWork = 2 * meter.work - work
      this.lead = guide.leadFor()
    }
    if (!this.lead) return UNLED + count
    this.fewestLed = Math.min(this.fewestLed, count)
    return count * LEAD_LENGTHS + Math.min(LEAD_LENGTHS - 1, this.lead.moves)
  }

  nearness(): ArrayLike<number> {
    return this.stage.nearness
  }

  private assessProgress(features: Features): void {
    const { near, missing, remaining, outOfPlan, stages } = this
    const { board, moves } = this.space
    let count = 0
    for (const stage of stages) {
      missing[count] = stage.keptCount - countShared(stage.kept, board.set)
      if (missing[count] > 1) continue
      remaining[count] = stage.remaining - countShared(stage.wanted, board.set)
      outOfPlan[count] = countShared(stage.outOfPlan, board.set)
      near[count++] = stage
    }
    for (let move = 0; move <= moves.count; move++) {
      // Square 0 is a wall, with no role, so a move from it to itself leaves the position as it is.
      const from = move < moves.count ? moves.from[move] : 0
      const to = move < moves.count ? moves.to[move] : 0
      for (let i = 0; i < count; i++) {
        const left = near[i].roles[from]
        const reached = near[i].roles[to]
        if (missing[i] + (left & KEPT) - (reached & KEPT) !== 0) continue
        features.remaining[move] = remaining[i] + (left === WANTED ? 1 : 0) - (reached === WANTED ? 1 : 0)
        features.outOfPlan[move] = outOfPlan[i] - (left === OUT_OF_PLAN ? 1 : 0) + (reached === OUT_OF_PLAN ? 1 : 0)
        this.stage = near[i]
        break
      }
    }
    board.level.meter.spend(2 * moves.count + stages.length * board.set.length)
  }

  private assessDistance({ distance }: Features): void {
    const { assignment } = this.measures
    const { board, moves } = this.space
    if (!assignment) return void distance.fill(0, 0, moves.count + 1)
    distance[moves.count] = assignment.solve(board.boxes)
    for (let move = 0; move < moves.count; move++)
      distance[move] = estimateAfter(assignment, moves.from[move], moves.to[move])
  }

  private assessHotspots(features: Features): void {
    const { hotspots } = this.measures
    const { board, moves } = this.space
    if (hotspots) hotspots.assess(board, moves, features.hotspots)
    else features.hotspots.fill(0, 0, moves.count + 1)
  }
}
