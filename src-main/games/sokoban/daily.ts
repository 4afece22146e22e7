import type { ParLine } from '@shared/daily'
import { LEVEL_FAMILIES, type LevelGrade } from '@shared/games/sokoban/generation'
import { countsOf, type Metric } from '@shared/games/sokoban/metric'
import type { DailyMaker } from '../contract'
import { generateLevel } from './generator/generate'
import { betterPar, parOfSolution, type ParSolutions } from './par/par-solutions'
import { positionOfId, type Position } from './rules/position'
import { ExactSearch } from './search/optimal/exact-search'

/** From Monday. */
const GRADES: LevelGrade[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard']
/** The search for each par is stopped by the positions that it has expanded, and never by time. */
const MAX_POSITIONS = 100_000
const MEMORY_BYTES = 2 ** 27

export const makeDailyBoard: DailyMaker = (weekday, random, context) => {
  const { id, solution = [] } = generateLevel(`${GRADES[weekday]}-${random.pick(LEVEL_FAMILIES)}`, random, context)
  const start = positionOfId(id)
  const par = shortened(start, shortened(start, parOfSolution(solution.join('')), 'pushes'), 'moves')
  return { id, setup: {}, ...lineOf(par, 'moves'), effort: lineOf(par, 'pushes') }
}

function shortened(start: Position, par: ParSolutions, metric: Metric): ParSolutions {
  const search = ExactSearch.of(start, metric, MEMORY_BYTES)
  const result = search?.run(countsOf(par[metric].lurd)[metric], () => search.positions >= MAX_POSITIONS)
  if (!result || result.outcome === 'timeout') return par
  const { lurd } = result.outcome === 'solved' ? result : par[metric]
  return betterPar(par, { ...parOfSolution(lurd), [metric]: { lurd, proven: true } })
}

function lineOf(par: ParSolutions, metric: Metric): ParLine {
  const { lurd, proven } = par[metric]
  return { par: countsOf(lurd)[metric], solution: [...lurd], proven }
}
