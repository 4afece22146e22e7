import type { DailyMaker } from '../contract'
import { generateForcedWin } from './generate-forced-win'

/** From Monday. */
const PLANS = [
  { id: '4x4p2', turns: 2 },
  { id: '5x5p2', turns: 2 },
  { id: '6x6p2', turns: 2 },
  { id: '4x4p2', turns: 3 },
  { id: '5x5p2', turns: 3 },
  { id: '6x6p2', turns: 3 },
  { id: '5x5p2', turns: 4 },
]

export const makeDailyBoard: DailyMaker = (weekday, random) => {
  const { id, turns } = PLANS[weekday]
  return { ...generateForcedWin(id, turns, random), proven: true }
}
