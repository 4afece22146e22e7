import type { DailyMaker } from '../contract'
import { engine } from './engine'

/** From Monday. */
const PARS = [4, 4, 5, 5, 6, 7, 8]

export const makeDailyBoard: DailyMaker = (weekday, random, context) => {
  const { id, solution = [] } = engine.generate(`d${PARS[weekday]}`, random, context)
  return { id, setup: {}, par: solution.length, solution, proven: true }
}
