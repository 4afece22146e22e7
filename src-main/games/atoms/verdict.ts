import type { Analysis } from '@shared/game'
import calibration from './calibration.json' with { type: 'json' }
import { chanceOf, type Situation } from './chances'
import { WIN } from './search/evaluation'

/** Below 1, which only a proof may have. */
const MAX_ESTIMATE = 0.98

export type Judgement = Omit<Analysis, 'line'>

/** What a move's score means. Against several rivals, only a win at once is certain. */
export function judge(situation: Situation, score: number, winsAtOnce: boolean): Judgement {
  const isDuel = situation.players === 2
  if (winsAtOnce || (isDuel && score === WIN)) return { verdict: 'winnable', value: 1, proven: true }
  if (isDuel && score === -WIN) return { verdict: 'lost', value: -1, proven: true }
  return estimate(situation, score)
}

/** Its value is such that (value + 1) / 2 is the chance of winning. */
export function estimate(situation: Situation, score: number): Judgement {
  const value = 2 * chanceOf(situation, score, calibration) - 1
  return { verdict: 'unknown', value: Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, value)), proven: false }
}
