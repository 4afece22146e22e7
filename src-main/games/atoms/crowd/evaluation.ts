import { MAX_PLAYERS } from '@shared/games/atoms/board'
import { SCORE_SCALE } from '../search/evaluation'
import { EMPTY, type Layout, NEED_MASK } from '../search/position'
import { FEATURE_COUNT, featureAt, featureOfCount, findSets } from './features'
import { type CrowdPosition, NEED_BITS } from './position'

export const CLASSIC_AREA = 64

/** What turns a seat's score into the logarithm of its odds. An atom decides less on a larger board. */
export function scaleOf({ squares }: Layout): number {
  return Math.sqrt(CLASSIC_AREA / squares.length) / SCORE_SCALE
}

/** Fills `chances`, which add up to 1. A seat that is out has a score of minus infinity. */
export function softmax(scores: Float64Array, seats: number, scale: number, chances: Float64Array): void {
  let highest = -Infinity
  let total = 0
  for (let seat = 0; seat < seats; seat++) if (scores[seat] > highest) highest = scores[seat]
  for (let seat = 0; seat < seats; seat++) total += chances[seat] = Math.exp(scale * (scores[seat] - highest))
  for (let seat = 0; seat < seats; seat++) chances[seat] /= total
}

/** Gives each seat a score, the sum of a learnt weight for each of its atoms, and from the scores its chance of winning. */
export class CrowdEvaluation {
  /** By seat, in the position last evaluated. */
  readonly chances = new Float64Array(MAX_PLAYERS)

  private readonly weights: Int16Array
  /** These three are by seat. */
  private readonly sets = new Int32Array(MAX_PLAYERS)
  private readonly scores = new Float64Array(MAX_PLAYERS)
  private readonly changedScores = new Float64Array(MAX_PLAYERS)
  /** By square. */
  private atomWeights = new Int16Array(0)

  /** `weights` are by set, then by feature. */
  constructor(weights: readonly number[][]) {
    this.weights = new Int16Array(weights.length * FEATURE_COUNT)
    weights.forEach((set, index) => this.weights.set(set, index * FEATURE_COUNT))
  }

  evaluate(position: CrowdPosition): void {
    const { atoms, counts, seats, layout } = position
    if (this.atomWeights.length < layout.size) this.atomWeights = new Int16Array(layout.size)
    const { scores, atomWeights } = this
    findSets(position, this.sets)
    for (let seat = 0; seat < seats; seat++) {
      scores[seat] = position.isIn(seat) ? this.weightOf(seat, featureOfCount(counts[seat])) : -Infinity
    }
    for (let square = layout.stride; square < layout.size - layout.stride; square++) {
      if ((atoms[square] & NEED_MASK) === 0) continue
      const owner = atoms[square] >> NEED_BITS
      scores[owner] += atomWeights[square] = this.weightOf(owner, featureAt(position, square))
    }
    softmax(scores, seats, scaleOf(layout), this.chances)
  }

  /**
   * Evaluates a move of `mover` that explodes nothing, from the five atoms that it concerns. `passed` is the position
   * with the turn passed instead, and must be the last given to `evaluate`.
   */
  evaluateQuietMove(passed: CrowdPosition, mover: number, move: number): void {
    const { atoms, counts, seats, layout } = passed
    const { changedScores } = this
    const atom = atoms[move]
    for (let seat = 0; seat < seats; seat++) changedScores[seat] = this.scores[seat]
    atoms[move] = (mover << NEED_BITS) | (passed.needAt(move) - 1)
    if (atom === EMPTY) {
      this.atomWeights[move] = 0
      changedScores[mover] +=
        this.weightOf(mover, featureOfCount(counts[mover] + 1)) - this.weightOf(mover, featureOfCount(counts[mover]))
    }
    this.reweigh(passed, move)
    this.reweigh(passed, move - layout.stride)
    this.reweigh(passed, move + 1)
    this.reweigh(passed, move + layout.stride)
    this.reweigh(passed, move - 1)
    atoms[move] = atom
    softmax(changedScores, seats, scaleOf(layout), this.chances)
  }

  private reweigh(position: CrowdPosition, square: number): void {
    const atom = position.atoms[square]
    if ((atom & NEED_MASK) === 0) return
    const owner = atom >> NEED_BITS
    this.changedScores[owner] += this.weightOf(owner, featureAt(position, square)) - this.atomWeights[square]
  }

  private weightOf(seat: number, feature: number): number {
    return this.weights[this.sets[seat] * FEATURE_COUNT + feature]
  }
}
