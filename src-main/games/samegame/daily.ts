import type { DailyMaker } from '../contract'
import { untimedSearch } from '../lib/untimed-search'
import { analyse } from './engine/analyse'
import { generate } from './generator/generate'
import { apply, outcome, start } from './rules'

/** From Monday. */
const PARAMS = ['7x6c3s2', '8x7c3s2', '10x7c3s2', '9x7c4s2', '10x8c4s2', '12x9c4s2', '15x10c4s2']

/** Par is the best score of a few narrow searches that clear the board, so it may be beaten. */
export const makeDailyBoard: DailyMaker = (weekday, random, context) => {
  const { id, solution: known } = generate(PARAMS[weekday], random, context)
  const position = start(id)
  const { line } = analyse(position, { goal: 'clear', known }, untimedSearch(random, context))
  return { id, setup: {}, par: Number(outcome(apply(position, line)).score), solution: line, proven: false }
}
