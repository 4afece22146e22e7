import { medalFor, type Medal } from '../../progress'
import type { Solution } from './library'
import { METRICS, type Counts, type Metric } from './metric'

/** The fewest moves and the fewest pushes known for a level. They may come from two different solutions. */
export interface Par extends Counts {
  /** Whether nothing shorter exists. Otherwise it is only the best found. */
  proven: Record<Metric, boolean>
  /** Whether one known solution meets both. */
  inOneSolution: boolean
}

/** The player's fewest moves and fewest pushes without help, each from whichever solution has them. */
export function unaidedBests(solutions: Solution[]): Counts | undefined {
  const unaided = solutions.filter(({ mine, origin }) => mine && origin !== 'assisted')
  const fewest = (metric: Metric): number => unaided.reduce((least, one) => Math.min(least, one[metric]), Infinity)
  return unaided.length > 0 ? { moves: fewest('moves'), pushes: fewest('pushes') } : undefined
}

/** The medal of a level that the player has solved. `unaided` is absent if every win had help. */
export function medalOfLevel(unaided: Counts | undefined, par: Counts | undefined): Medal {
  if (!unaided || !par) return medalFor([], !unaided)
  return medalFor(
    METRICS.map((metric) => ({ value: unaided[metric], par: par[metric], better: 'lower' })),
    false,
  )
}
