import type { Random } from '../../../lib/random'
import { stagesOf, type Stage } from '../guides/plan'
import { PlanGuide } from '../guides/plan-guide'
import { findPackingOrder } from '../packing/planner'
import { Fess } from '../search/fess'
import { Greedy } from '../search/greedy'
import type { Front } from './front'
import { untilStalled, type Strategy } from './strategy'

/**
 * One attempt, in a style drawn at random: finds an order in which to fill the targets, and searches along it. Some
 * attempts turn the level round, and pull the boxes to their starting squares in a planned order.
 */
export function* followPlan([forward, backward]: readonly Front[], random: Random, patience: number): Strategy {
  const isTurned = random.below(5) === 0
  const [ahead, behind] = isTurned ? [backward, forward] : [forward, backward]
  const { course, roots, tree } = ahead.space
  const steps = yield* findPackingOrder(course, behind.space.course, patience / 2, {
    exits: random.pick(['once', 'once', 'endless', 'endless', 'homes'] as const),
    homeRadius: random.pick([0, 0, 2, 5, 9]),
    exitOrder: random.pick(['far', 'far', 'near', 'near', 'any'] as const),
    random,
  })
  if (!steps) return
  const stages = stagesOf(course, steps, random.pick(['latest', 'scarcest'] as const))
  const search = random.pick([drawFess, drawGreedy])(ahead, stages, random)
  search.start(random.below(3) === 0 ? [...roots, ...ahead.lastLine] : roots)
  yield* untilStalled(course.maze.budget, [search], patience)
  ahead.lastLine = tree.lineTo(search.bestNode)
}

function drawFess(front: Front, stages: Stage[], random: Random): Fess {
  const guide = new PlanGuide(front.space, stages, {
    hotspots: random.below(3) > 0 ? front.hotspots() : undefined,
    clearance: random.below(3) > 0 ? front.clearance() : undefined,
  })
  return new Fess(front.space, guide, front.planPolicy(), {
    straysFirst: random.below(2) === 0,
    countsLoops: random.below(2) === 0,
    moveCost: random.pick([1, 2]),
    repeatCost: random.pick([4, 10]),
    doubtCost: random.pick([2, 4]),
  })
}

function drawGreedy(front: Front, stages: Stage[], random: Random): Greedy {
  const guide = new PlanGuide(front.space, stages, {
    assignment: random.below(3) === 0 ? front.assignment() : undefined,
    hotspots: random.below(3) > 0 ? front.hotspots() : undefined,
  })
  return new Greedy(front.space, guide, front.planPolicy(), {
    distance: 1,
    remaining: random.pick([4, 8]),
    strays: random.pick([2, 6]),
    hotspots: random.pick([1, 3]),
    regions: random.pick([2, 4]),
    closedLoops: random.pick([1, 2, 3]),
    doubt: random.pick([2, 3]),
    repeat: random.pick([1, 3]),
  })
}
