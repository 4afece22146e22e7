import { advantageOf, SCORE_SCALE } from '../../src-main/games/atoms/search/evaluation'
import { FEATURES, STAGE_ENDS } from '../../src-main/games/atoms/search/patterns'
import { NEED_MASK, SIDE_BIT, WALL } from '../../src-main/games/atoms/search/position'
import type { Example } from './self-play'

const MOMENTUM = 0.9
const VARIANCE_MEMORY = 0.995
/** Keeps the steps of rarely seen terms small. */
const DAMPING = 0.003
const ELECTRON_WORTH = 0.1 * SCORE_SCALE

/** Learning starts from a count of electrons. */
const PRIORS = FEATURES.map(({ centre, neighbours }) => {
  const need = centre & NEED_MASK
  const electrons = need === 0 ? 0 : neighbours.filter((atom) => atom !== WALL).length - need
  return (centre & SIDE_BIT ? -ELECTRON_WORTH : ELECTRON_WORTH) * electrons
})

/**
 * While it learns, a weight is a sum of terms: for the whole pattern and for each neighbour alone, in its stage and
 * in all stages. So a rare pattern shares terms with common ones.
 */
export class Model {
  /** By stage, then by feature. */
  readonly weights = STAGE_ENDS.map(() => Float64Array.from(PRIORS))
  private readonly termsOfWeight: number[][][]
  private readonly terms: Float64Array
  private readonly momenta: Float64Array
  private readonly variances: Float64Array

  constructor() {
    const indices = new Map<string, number>()
    const indexOf = (name: string): number => indices.get(name) ?? indices.set(name, indices.size).size - 1
    this.termsOfWeight = STAGE_ENDS.map((_, stage) =>
      FEATURES.map(({ centre, neighbours }) => {
        const atoms = neighbours.filter((atom) => atom !== WALL)
        const names = [`${centre} among ${atoms}`, ...atoms.map((atom) => `${centre} of ${atoms.length} by ${atom}`)]
        return names.flatMap((name) => [indexOf(name), indexOf(`${name} in ${stage}`)])
      }),
    )
    this.terms = new Float64Array(indices.size)
    this.momenta = new Float64Array(indices.size)
    this.variances = new Float64Array(indices.size)
  }

  /** One step of Adam on the cross-entropy. `rate` is in log-odds. Returns the mean squared error before it. */
  learn(examples: Example[], rate: number): number {
    const slopes = STAGE_ENDS.map(() => new Float64Array(FEATURES.length))
    let squaredError = 0
    for (const { stage, features, target } of examples) {
      let score = 0
      for (const feature of features) score += this.weights[stage][feature]
      const error = target - advantageOf(score)
      for (const feature of features) slopes[stage][feature] += error / examples.length
      squaredError += error ** 2
    }

    const termSlopes = new Float64Array(this.terms.length)
    this.forEachWeight((stage, feature, terms) => {
      for (const term of terms) termSlopes[term] += slopes[stage][feature]
    })
    termSlopes.forEach((slope, term) => {
      this.momenta[term] = MOMENTUM * this.momenta[term] + (1 - MOMENTUM) * slope
      this.variances[term] = VARIANCE_MEMORY * this.variances[term] + (1 - VARIANCE_MEMORY) * slope ** 2
      this.terms[term] += (rate * SCORE_SCALE * this.momenta[term]) / (Math.sqrt(this.variances[term]) + DAMPING)
    })
    this.forEachWeight((stage, feature, terms) => {
      this.weights[stage][feature] = terms.reduce((sum, term) => sum + this.terms[term], PRIORS[feature])
    })
    return squaredError / examples.length
  }

  rounded(): number[][] {
    return this.weights.map((weights) => Array.from(weights, Math.round))
  }

  private forEachWeight(visit: (stage: number, feature: number, terms: number[]) => void): void {
    this.termsOfWeight.forEach((features, stage) => features.forEach((terms, feature) => visit(stage, feature, terms)))
  }
}
