import type { Metric } from '@shared/games/sokoban/metric'
import type { Search } from '../../contract'
import type { Position } from '../rules/position'
import { solve } from '../search/solver/solve'
import { findOptimal, keepShortening } from '../strategies'
import { betterPar, parOfSolution, type FoundPar, type ParSolutions } from './par-solutions'

export type ParResult = ({ outcome: 'found' } & FoundPar) | { outcome: 'impossible' } | { outcome: 'unsolved' }

/** Starts a search that may take this share of the whole time. */
export type StartSearch = (share: number) => Search

const SOLVER_SHARE = 0.4
/** Each of these is spent once for each measure, unless a proof comes sooner. */
const PROOF_SHARE = 0.1
const OPTIMISER_SHARE = 0.3
/** Pushes are quicker to prove, and their solution is a good start for moves. */
const ORDER: Metric[] = ['pushes', 'moves']

/** Finds a level's pars, or improves those that are known: by optimal search if that ends, and else by the optimiser. */
export function findPar(start: Position, startSearch: StartSearch, known?: FoundPar): ParResult {
  let { solutions, positions } = known ?? {}
  if (positions === undefined) {
    let examined = 0
    const result = solve(start, { ...startSearch(SOLVER_SHARE), progress: (count) => (examined = count) })
    if (result.outcome === 'impossible') return result
    if (result.outcome === 'solved') {
      positions = examined
      solutions = betterPar(parOfSolution(result.lurd), solutions)
    }
  }
  if (!solutions) return { outcome: 'unsolved' }
  for (const metric of ORDER) {
    solutions = shortened(start, solutions, metric, findOptimal, startSearch(PROOF_SHARE))
    solutions = shortened(start, solutions, metric, keepShortening, startSearch(OPTIMISER_SHARE))
  }
  return { outcome: 'found', solutions, positions }
}

function shortened(
  start: Position,
  par: ParSolutions,
  metric: Metric,
  strategy: typeof findOptimal,
  search: Search,
): ParSolutions {
  if (par[metric].proven || search.shouldStop()) return par
  const { verdict, line, proven } = strategy({ start, metric, known: par[metric].lurd }, search)
  if (verdict !== 'winnable') return par
  const lurd = line.join('')
  return betterPar(par, { ...parOfSolution(lurd), [metric]: { lurd, proven } })
}
