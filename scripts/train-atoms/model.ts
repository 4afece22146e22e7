import { SCORE_SCALE } from '../../src-main/games/atoms/search/evaluation'

const MOMENTUM = 0.9
const VARIANCE_MEMORY = 0.995
/** Keeps the steps of rarely seen terms small. */
const DAMPING = 0.003
/** Learning starts from a count of electrons. */
export const ELECTRON_WORTH = 0.1 * SCORE_SCALE

/** Sets of weights. While they learn, each is a prior plus named terms, so that a rare pattern shares terms with common ones. */
export abstract class Model<Example> {
  /** By set, then by feature. */
  protected readonly weights: Float64Array[]
  private readonly termsOfWeight: number[][][]
  private readonly terms: Float64Array
  private readonly momenta: Float64Array
  private readonly variances: Float64Array

  /** `priors` are by feature. */
  constructor(
    sets: number,
    private readonly priors: number[],
    termNames: (set: number, feature: number) => string[],
  ) {
    const indices = new Map<string, number>()
    const indexOf = (name: string): number => indices.get(name) ?? indices.set(name, indices.size).size - 1
    this.weights = Array.from({ length: sets }, () => Float64Array.from(priors))
    this.termsOfWeight = this.weights.map((_, set) => priors.map((_, feature) => termNames(set, feature).map(indexOf)))
    this.terms = new Float64Array(indices.size)
    this.momenta = new Float64Array(indices.size)
    this.variances = new Float64Array(indices.size)
  }

  /** Adds one example's part of the slope of the batch's log-likelihood, by weight, and returns its squared error. */
  protected abstract addSlopes(example: Example, batchSize: number, slopes: Float64Array[]): number

  /** One step of Adam on the cross-entropy. `rate` is in log-odds. Returns the mean squared error before it. */
  learn(examples: Example[], rate: number): number {
    const slopes = this.weights.map(({ length }) => new Float64Array(length))
    let squaredError = 0
    for (const example of examples) squaredError += this.addSlopes(example, examples.length, slopes)

    const termSlopes = new Float64Array(this.terms.length)
    this.forEachWeight((set, feature, terms) => {
      for (const term of terms) termSlopes[term] += slopes[set][feature]
    })
    termSlopes.forEach((slope, term) => {
      this.momenta[term] = MOMENTUM * this.momenta[term] + (1 - MOMENTUM) * slope
      this.variances[term] = VARIANCE_MEMORY * this.variances[term] + (1 - VARIANCE_MEMORY) * slope ** 2
      this.terms[term] += (rate * SCORE_SCALE * this.momenta[term]) / (Math.sqrt(this.variances[term]) + DAMPING)
    })
    this.forEachWeight((set, feature, terms) => {
      this.weights[set][feature] = terms.reduce((sum, term) => sum + this.terms[term], this.priors[feature])
    })
    return squaredError / examples.length
  }

  rounded(): number[][] {
    return this.weights.map((weights) => Array.from(weights, Math.round))
  }

  private forEachWeight(visit: (set: number, feature: number, terms: number[]) => void): void {
    this.termsOfWeight.forEach((features, set) => features.forEach((terms, feature) => visit(set, feature, terms)))
  }
}
