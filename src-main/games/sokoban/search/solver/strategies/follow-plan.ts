import type { Random } from '../../../../lib/random'
import { Fess } from '../algorithms/fess'
import { Greedy } from '../algorithms/greedy'
import type { Heuristics } from '../heuristics/heuristics'
import { stagesOf, type Stage } from '../heuristics/plan'
import { PlanEvaluator } from '../heuristics/plan-evaluator'
import { findPackingOrder } from '../packing/planner'
import { untilStalled, type Strategy } from './strategy'

/**
 * One attempt, in a style drawn at random: finds an order in which to fill the targets, and searches along it. Some
 * attempts work backwards, and pull the boxes to their starting squares in a planned order.
 */
export function* followPlan([forward, backward]: readonly Heuristics[], random: Random, stallLimit: number): Strategy {
  const isBackwards = random.below(5) === 0
  const [searched, opposite] = isBackwards ? [backward, forward] : [forward, backward]
  const { direction, roots, table } = searched.space
  const steps = yield* findPackingOrder(direction, opposite.space.direction, stallLimit / 2, {
    exits: random.pick(['once', 'once', 'endless', 'endless', 'homes'] as const),
    homeRadius: random.pick([0, 0, 2, 5, 9]),
    exitOrder: random.pick(['far', 'far', 'near', 'near', 'any'] as const),
    random,
  })
  if (!steps) return
  const stages = stagesOf(direction, steps, random.pick(['latest', 'scarcest'] as const))
  const search = random.pick([drawFess, drawGreedy])(searched, stages, random)
  search.start(random.below(3) === 0 ? [...roots, ...searched.lastLine] : roots)
  yield* untilStalled(direction.level.meter, [search], stallLimit)
  searched.lastLine = table.lineTo(search.bestNode)
}

function drawFess(heuristics: Heuristics, stages: Stage[], random: Random): Fess {
  const evaluator = new PlanEvaluator(heuristics.space, stages, {
    hotspots: random.below(3) > 0 ? heuristics.hotspots() : undefined,
    stuckBoxes: random.below(3) > 0 ? heuristics.stuckBoxes() : undefined,
  })
  return new Fess(heuristics.space, evaluator, heuristics.planPolicy(), {
    outOfPlanFirst: random.below(2) === 0,
    countsLoops: random.below(2) === 0,
    moveCost: random.pick([1, 2]),
    repeatCost: random.pick([4, 10]),
    penaltyCost: random.pick([2, 4]),
  })
}

function drawGreedy(heuristics: Heuristics, stages: Stage[], random: Random): Greedy {
  const evaluator = new PlanEvaluator(heuristics.space, stages, {
    assignment: random.below(3) === 0 ? heuristics.assignment() : undefined,
    hotspots: random.below(3) > 0 ? heuristics.hotspots() : undefined,
  })
  return new Greedy(heuristics.space, evaluator, heuristics.planPolicy(), {
    distance: 1,
    remaining: random.pick([4, 8]),
    outOfPlan: random.pick([2, 6]),
    hotspots: random.pick([1, 3]),
    regions: random.pick([2, 4]),
    closedLoops: random.pick([1, 2, 3]),
    penalty: random.pick([2, 3]),
    repeat: random.pick([1, 3]),
  })
}
