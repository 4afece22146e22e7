import type { Assignment } from '../../../../lib/assignment'
import { countShared } from '../../../../lib/bits'
import type { SearchSpace } from '../search-space'
import { estimateAfter } from './distance-estimate'
import type { Features, Evaluator } from './evaluator'
import type { Hotspots } from './hotspots'
import { KEPT, OUT_OF_PLAN, WANTED, type Stage } from './plan'
import type { StuckBoxes } from './stuck-boxes'

/** The features that take longer to measure. One that is left out is always zero. */
export interface Measures {
  assignment?: Assignment
  hotspots?: Hotspots
  stuckBoxes?: StuckBoxes
}

/** Measures how far positions have followed a packing order. */
export class PlanEvaluator implements Evaluator {
  /** The stages that are at most one box from having begun, and for each what the board lacks and has. */
  private readonly near: Stage[] = []
  /** The stage of the position last assessed. */
  private stage: Stage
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
    this.assessDistance(features)
    this.assessHotspots(features)
  }

  countStuck(): number {
    return this.measures.stuckBoxes?.countStuck(this.space.board, this.stage.roles) ?? 0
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
    if (!hotspots) return void features.hotspots.fill(0, 0, moves.count + 1)
    const now = (features.hotspots[moves.count] = hotspots.count(board))
    for (let move = 0, others = 0; move < moves.count; move++) {
      const from = moves.from[move]
      if (move === 0 || from !== moves.from[move - 1]) others = now - hotspots.at(board, from, from)
      features.hotspots[move] = others + hotspots.at(board, moves.to[move], from)
    }
    board.level.meter.spend(2 * moves.count)
  }
}
