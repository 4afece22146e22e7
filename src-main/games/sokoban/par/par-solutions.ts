import { countsOf, isShorter, METRICS, type Metric } from '@shared/games/sokoban/metric'
import type { Solution } from '../search/solution'

/** The solution behind each of a level's two pars. */
export type ParSolutions = Record<Metric, Solution>

export interface FoundPar {
  solutions: ParSolutions
  /** How many positions the solver examined to find its first solution. Absent if it found none by itself. */
  positions?: number
}

export function parOfSolution(lurd: string): ParSolutions {
  return { moves: { lurd, proven: false }, pushes: { lurd, proven: false } }
}

/** The better for each measure. A proof stands only as long as nothing is shorter. */
export function betterPar(one: ParSolutions, other: ParSolutions | undefined): ParSolutions {
  const offered = other ? [one, other] : [one]
  const lurds = offered.flatMap((par) => METRICS.map((metric) => par[metric].lurd))
  const best = (metric: Metric): Solution => {
    const lurd = lurds.reduce((kept, next) => (isShorter(countsOf(next), countsOf(kept), metric) ? next : kept))
    const least = countsOf(lurd)[metric]
    return { lurd, proven: offered.some((par) => par[metric].proven && countsOf(par[metric].lurd)[metric] === least) }
  }
  return { moves: best('moves'), pushes: best('pushes') }
}

export function isProven({ moves, pushes }: ParSolutions): boolean {
  return moves.proven && pushes.proven
}

export function mapMoves({ moves, pushes }: ParSolutions, change: (lurd: string) => string): ParSolutions {
  return { moves: { ...moves, lurd: change(moves.lurd) }, pushes: { ...pushes, lurd: change(pushes.lurd) } }
}
