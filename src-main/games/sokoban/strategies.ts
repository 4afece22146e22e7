import { countsOf, type Metric } from '@shared/games/sokoban/metric'
import type { Search } from '../contract'
import { ExactSearch } from './search/optimal/exact-search'
import { FULL_POLISH, LIGHT_POLISH, polish, type Polish } from './search/optimiser/polish'
import type { Position } from './rules/position'
import { sliceOf } from './search/time-slice'
import { checkedSolution, type Solution } from './search/solution'
import { solve, type SolveResult } from './search/solver/solve'

/** A timeout of an optimal search may still have a solution, which is not proven best. */
export type Finding =
  | ({ outcome: 'solved' } & Solution)
  | { outcome: 'impossible' }
  | (Extract<SolveResult, { outcome: 'timeout' }> & { lurd?: string })

export interface Head {
  /** A solution to start from. */
  known?: string
  /** Hears of each solution on the way to the last. */
  onFound?: (lurd: string) => void
}

/** Most small levels are proven within this many positions, without a first solution's help. */
const UNAIDED_POSITIONS = 20_000
const UNAIDED_SHARE = 0.05
const FIRST_SOLUTION_SHARE = 0.3
/** The proof keeps its memory while the solver and the optimiser run beside it. */
const PROOF_MEMORY_SHARE = 0.75

/** Any solution, polished for pushes if `finish` is given. */
export function findSolution(start: Position, search: Search, finish?: Polish, { known, onFound }: Head = {}): Finding {
  const result: SolveResult = known === undefined ? solve(start, search) : { outcome: 'solved', lurd: known }
  if (result.outcome !== 'solved') return result
  const first = { lurd: checkedSolution(start, result.lurd), proven: false }
  onFound?.(first.lurd)
  return { outcome: 'solved', ...(finish ? polish(start, first, 'pushes', search, finish) : first) }
}

/**
 * A solution proven to have the fewest pushes or moves. On a hard level it pays to find a good solution first: the
 * proof then has only to rule out shorter ones, and need not stumble on one as short.
 */
export function findOptimal(start: Position, metric: Metric, search: Search, { known, onFound }: Head = {}): Finding {
  const exact = ExactSearch.of(start, metric, search.memoryBytes * PROOF_MEMORY_SHARE)
  if (!exact) return { outcome: 'timeout', limit: 'size', lurd: known }
  const beside = { ...search, memoryBytes: search.memoryBytes * (1 - PROOF_MEMORY_SHARE), progress: () => {} }
  let best = known
  const prove = (shouldStop: () => boolean): Finding => {
    const result = exact.run(best === undefined ? Infinity : countsOf(best)[metric], () => {
      search.progress(exact.positions)
      return shouldStop()
    })
    if (result.outcome === 'timeout') return { ...result, lurd: best }
    const lurd = result.outcome === 'solved' ? result.lurd : best
    if (lurd === undefined) return { outcome: 'impossible' }
    return { outcome: 'solved', ...polish(start, { lurd, proven: true }, metric, beside, LIGHT_POLISH) }
  }

  const opening = sliceOf(search, UNAIDED_SHARE)
  const unaided = prove(() => exact.positions >= UNAIDED_POSITIONS || opening.shouldStop())
  if (unaided.outcome !== 'timeout' || search.shouldStop()) return unaided
  const first = findSolution(start, sliceOf(beside, FIRST_SOLUTION_SHARE), undefined, { known, onFound })
  if (first.outcome === 'impossible') return first
  if (first.outcome === 'solved') {
    const polished = polish(start, first, metric, beside, FULL_POLISH)
    if (polished.proven) return { outcome: 'solved', ...polished }
    onFound?.((best = polished.lurd))
  }
  return prove(search.shouldStop)
}
