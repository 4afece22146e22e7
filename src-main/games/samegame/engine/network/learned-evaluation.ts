import { regionPoints, type Scoring } from '../../scoring'
import type { Evaluation } from '../evaluation'
import type { Expander } from '../expander'
import { MAIN_CODE, SECOND_CODE } from '../packed'
import type { Network } from './network'
import { CLEARING_CHANCE, MAIN_SHARE, OTHER_POINTS, POINTS_UNIT, SECOND_SHARE } from './shape'

/** What each of the network's predictions is multiplied by. */
export const EMPHASIS = { main: 1, second: 1, clearing: 0.7, others: 1 }

/** Points, plus those that the network expects. */
export class LearnedEvaluation implements Evaluation {
  readonly unitWidth = 14
  readonly taper = 1
  readonly crowdingPenalty = 40

  constructor(
    private readonly network: Network,
    private readonly scoring: Scoring,
    private readonly emphasis: typeof EMPHASIS,
  ) {
    network.clearCaches()
  }

  load(expander: Expander): void {
    this.network.load(expander)
  }

  worthAfter(expander: Expander, points: number, bonus: number): number {
    const { emphasis, scoring } = this
    const { code, size, counts } = expander
    const outputs = this.network.outputsAfter(expander)
    const main = regionPoints(counts[MAIN_CODE] - (code === MAIN_CODE ? size : 0), scoring)
    const second = regionPoints(counts[SECOND_CODE] - (code === SECOND_CODE ? size : 0), scoring)
    return (
      points +
      emphasis.main * outputs[MAIN_SHARE] * main +
      emphasis.second * outputs[SECOND_SHARE] * second +
      emphasis.clearing * outputs[CLEARING_CHANCE] * bonus +
      emphasis.others * outputs[OTHER_POINTS] * POINTS_UNIT
    )
  }
}
