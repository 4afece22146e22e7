import { advantageOf } from '../../src-main/games/atoms/search/evaluation'
import { FEATURES, STAGE_ENDS } from '../../src-main/games/atoms/search/patterns'
import { NEED_MASK, SIDE_BIT, WALL } from '../../src-main/games/atoms/search/position'
import { ELECTRON_WORTH, Model } from './model'
import type { Example } from './self-play'

const PRIORS = FEATURES.map(({ centre, neighbours }) => {
  const need = centre & NEED_MASK
  const electrons = need === 0 ? 0 : neighbours.filter((atom) => atom !== WALL).length - need
  return (centre & SIDE_BIT ? -ELECTRON_WORTH : ELECTRON_WORTH) * electrons
})

/** A weight's terms are for the whole pattern and for each neighbour alone, in its stage and in all stages. */
function termNames(stage: number, feature: number): string[] {
  const { centre, neighbours } = FEATURES[feature]
  const atoms = neighbours.filter((atom) => atom !== WALL)
  const names = [`${centre} among ${atoms}`, ...atoms.map((atom) => `${centre} of ${atoms.length} by ${atom}`)]
  return names.flatMap((name) => [name, `${name} in ${stage}`])
}

export class DuelModel extends Model<Example> {
  constructor() {
    super(STAGE_ENDS.length, PRIORS, termNames)
  }

  protected addSlopes({ stage, features, target }: Example, batchSize: number, slopes: Float64Array[]): number {
    let score = 0
    for (const feature of features) score += this.weights[stage][feature]
    const error = target - advantageOf(score)
    for (const feature of features) slopes[stage][feature] += error / batchSize
    return error ** 2
  }
}
