import { MEASURES, type Objective } from '@shared/games/sokoban/measures'
import type { Random } from '../../../lib/random'
import type { Level } from '../../board/level'
import { newRuns, placementLeftBy, RUN_MASKS } from './runs'

/** What a walk and the push that ends it cost. `lastPush` may be `NO_PUSH`. */
export type PushCost = (lastPush: number, steps: number, push: number) => number

/** What one of the objective, and of each of the two measures that break its ties first, adds to a cost. */
const WEIGHTS = [2 ** 36, 2 ** 16, 1]
/** The most that a push from a square costs by chance, where a step costs 1. */
const MOST_BY_CHANCE = 64

/** The objective first, with ties broken by the other measures. */
export function costByMeasures(level: Level, objective: Objective): PushCost {
  const order = [...new Set([objective, ...MEASURES])]
  const weightOf = (measure: Objective): number => WEIGHTS[order.indexOf(measure)] ?? 0
  const [move, onePush] = [weightOf('moves'), weightOf('pushes')]
  const [line, change] = [weightOf('boxLines'), weightOf('boxChanges')]
  return (lastPush, steps, push) => {
    const left = placementLeftBy(level, lastPush)
    const runs = line * newRuns(left, push, RUN_MASKS.boxLines) + change * newRuns(left, push, RUN_MASKS.boxChanges)
    return (steps + 1) * move + onePush + runs
  }
}

/**
 * Box lines or box changes first, with ties broken by chance. A great many solutions tie in these, and one that is
 * not the shortest of them may lie nearer to a gain.
 */
export function costWithRandomTies(level: Level, objective: Objective, random: Random): PushCost {
  const bySquare = new Float64Array(level.size)
  for (const square of level.floor) bySquare[square] = 1 + random.below(MOST_BY_CHANCE)
  const mask = RUN_MASKS[objective]
  return (lastPush, steps, push) =>
    WEIGHTS[0] * newRuns(placementLeftBy(level, lastPush), push, mask) + bySquare[push >> 2] + steps
}
