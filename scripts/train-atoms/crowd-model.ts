import { softmax } from '../../src-main/games/atoms/crowd/evaluation'
import { ATOM_FEATURES, FEATURE_COUNT, PLACES, SET_COUNT } from '../../src-main/games/atoms/crowd/features'
import type { CrowdExample } from './crowd-self-play'
import { ELECTRON_WORTH, Model } from './model'

/** A weight's terms are for the whole pattern and for each neighbour alone: always, in its stage, in its place, and in both. */
function termNames(set: number, feature: number): string[] {
  const atom = ATOM_FEATURES.at(feature)
  const names = atom
    ? [
        `${atom.need} among ${atom.neighbours}`,
        ...atom.neighbours.map((look) => `${atom.need} of ${atom.neighbours.length} by ${look}`),
      ]
    : [`count ${feature}`, 'any count']
  const scopes = ['always', `stage ${Math.floor(set / PLACES)}`, `place ${set % PLACES}`, `set ${set}`]
  return names.flatMap((name) => scopes.map((scope) => `${name}, ${scope}`))
}

export class CrowdModel extends Model<CrowdExample> {
  constructor() {
    const priors = Array.from({ length: FEATURE_COUNT }, (_, feature) => {
      const atom = ATOM_FEATURES.at(feature)
      return atom ? ELECTRON_WORTH * (atom.neighbours.length - atom.need) : 0
    })
    super(SET_COUNT, priors, termNames)
  }

  protected addSlopes({ seats, scale, target }: CrowdExample, batchSize: number, slopes: Float64Array[]): number {
    const chances = new Float64Array(seats.length)
    seats.forEach(({ set, features }, seat) => {
      for (const feature of features) chances[seat] += this.weights[set][feature]
    })
    softmax(chances, seats.length, scale, chances)
    let squaredError = 0
    seats.forEach(({ set, features }, seat) => {
      const error = target[seat] - chances[seat]
      for (const feature of features) slopes[set][feature] += error / batchSize
      squaredError += error ** 2
    })
    return squaredError
  }
}
