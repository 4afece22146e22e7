import type { Analysis, SearchLimit } from '@shared/game'
import { countsOf, otherMetric, type Metric } from '@shared/games/sokoban/metric'
import { NO_ANALYSIS } from '../analysis'
import type { Search } from '../contract'
import { sliceOf } from '../lib/time-slice'
import type { Position } from './rules/position'
import { ExactSearch } from './search/optimal/exact-search'
import { optimise } from './search/optimiser/optimise'
import { FULL_POLISH, LIGHT_POLISH, polish, type Polish } from './search/optimiser/polish'
import { checkedSolution, type Solution } from './search/solution'
import { solve, type SolveResult } from './search/solver/solve'

export interface Problem {
  start: Position
  metric: Metric
  /** A solution to start from. */
  known?: string
}

export const IMPOSSIBLE: Analysis = { verdict: 'lost', line: [], proven: true }

/** Most small levels are proven within this many positions, without a first solution's help. */
const UNAIDED_POSITIONS = 20_000
const UNAIDED_SHARE = 0.05
const FIRST_SOLUTION_SHARE = 0.3
/** The proof keeps its memory while the solver and the optimiser run beside it. */
const PROOF_MEMORY_SHARE = 0.75

/** Any solution. The first is published at once, and then polished if `finish` is given. */
export function findSolution({ start, metric, known }: Problem, search: Search, finish?: Polish): Analysis {
  const result: SolveResult = known === undefined ? solve(start, search) : { outcome: 'solved', lurd: known }
  if (result.outcome === 'impossible') return IMPOSSIBLE
  if (result.outcome === 'timeout') return { ...NO_ANALYSIS, limit: result.limit }
  const first = { lurd: checkedSolution(start, result.lurd), proven: false }
  search.improve(winning(first, metric))
  return winning(finish ? polish(start, first, metric, search, finish) : first, metric)
}

/** Finds a solution if none is known, and shortens it until the time is up or nothing shorter exists. */
export function keepShortening(problem: Problem, search: Search): Analysis {
  const { start, metric } = problem
  const first = findSolution(problem, search)
  if (first.verdict !== 'winnable') return first
  const shortest = optimise(start, solutionOf(first), metric, search, {
    onBetter: (lurd) => search.improve(winning({ lurd, proven: false }, metric)),
    receive: () => search.receive?.()?.join(''),
  })
  return winning(shortest, metric)
}

/**
 * A solution proven to have the fewest pushes or moves, or else the best found and the limit that was reached. On a hard
 * level it pays to find a good solution first: the proof then has only to rule out shorter ones.
 */
export function findOptimal(problem: Problem, search: Search): Analysis {
  const { start, metric } = problem
  let best = problem.known
  const unproven = (limit: SearchLimit): Analysis => ({
    ...(best === undefined ? NO_ANALYSIS : winning({ lurd: best, proven: false }, metric)),
    limit,
  })
  const exact = ExactSearch.of(start, metric, search.memoryBytes * PROOF_MEMORY_SHARE)
  if (!exact) return unproven('size')
  const beside = { ...search, memoryBytes: search.memoryBytes * (1 - PROOF_MEMORY_SHARE), progress: () => {} }
  const prove = (shouldStop: () => boolean): Analysis => {
    const result = exact.run(best === undefined ? Infinity : countsOf(best)[metric], () => {
      search.progress(exact.positions)
      return shouldStop()
    })
    if (result.outcome === 'timeout') return unproven(result.limit)
    const lurd = result.outcome === 'solved' ? result.lurd : best
    if (lurd === undefined) return IMPOSSIBLE
    return winning(polish(start, { lurd, proven: true }, metric, beside, LIGHT_POLISH), metric)
  }

  const opening = sliceOf(search, UNAIDED_SHARE)
  const unaided = prove(() => exact.positions >= UNAIDED_POSITIONS || opening.shouldStop())
  if (unaided.proven || search.shouldStop()) return unaided
  const first = findSolution(problem, sliceOf(beside, FIRST_SOLUTION_SHARE))
  if (first.verdict === 'lost') return first
  if (first.verdict === 'winnable') {
    const polished = polish(start, solutionOf(first), metric, beside, FULL_POLISH)
    if (polished.proven) return winning(polished, metric)
    best = polished.lurd
    search.improve(winning(polished, metric))
  }
  return prove(search.shouldStop)
}

export function winning({ lurd, proven }: Solution, metric: Metric): Analysis {
  const counts = countsOf(lurd)
  const tieBreak = counts[otherMetric(metric)]
  return { verdict: 'winnable', line: lurd.split(''), value: counts[metric], proven, tieBreak }
}

function solutionOf({ line, proven }: Analysis): Solution {
  return { lurd: line.join(''), proven }
}
