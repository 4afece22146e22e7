import { FEATURE_OF_PATTERN, PATTERN_COUNT, patternAt } from './patterns'
import { EMPTY, NEED_MASK, type Position, SIDE_BIT, WALL } from './position'

/** Scores are for the side to move, in log-odds of winning times this. */
export const SCORE_SCALE = 200
/** Only a forced win has this score. */
export const WIN = 1 << 22

export function advantageOf(score: number): number {
  return Math.tanh(score / (2 * SCORE_SCALE))
}

/** Scores a position as the sum of a learnt weight for each atom among its neighbours. */
export class Evaluation {
  private readonly weightOfPattern = new Int16Array(FEATURE_OF_PATTERN.length)
  /** Of the position last given to `prepare`, by square. */
  private patterns = new Int32Array(0)
  private preparedScore = 0

  /** `weights` are by feature. */
  constructor(weights: ArrayLike<number>) {
    for (let pattern = 0; pattern < FEATURE_OF_PATTERN.length; pattern++) {
      const feature = FEATURE_OF_PATTERN[pattern]
      if (feature >= 0) this.weightOfPattern[pattern] = weights[feature]
    }
  }

  score({ atoms, side, layout: { squares, stride } }: Position): number {
    const { weightOfPattern } = this
    const offset = side === 0 ? 0 : PATTERN_COUNT
    let score = 0
    for (let cell = 0; cell < squares.length; cell++) {
      score += weightOfPattern[offset | patternAt(atoms, squares[cell], stride)]
    }
    return score
  }

  /** Prepares for `scoreAfterQuietMove`. */
  prepare({ atoms, side, layout: { squares, stride, size } }: Position): void {
    if (this.patterns.length !== size) this.patterns = new Int32Array(size)
    const { patterns, weightOfPattern } = this
    const offset = side === SIDE_BIT ? 0 : PATTERN_COUNT
    let score = 0
    patterns.fill(WALL)
    for (let cell = 0; cell < squares.length; cell++) {
      const pattern = offset | patternAt(atoms, squares[cell], stride)
      patterns[squares[cell]] = pattern
      score += weightOfPattern[pattern]
    }
    this.preparedScore = score
  }

  /** The `score` after a move that explodes nothing, from the five patterns that it changes. */
  scoreAfterQuietMove({ atoms, side, layout: { capacities, stride } }: Position, move: number): number {
    const atom = atoms[move]
    const flipped = atom ^ (((atom === EMPTY ? capacities[move] : atom & NEED_MASK) - 1) | side)
    return (
      this.preparedScore +
      this.change(move, flipped) +
      this.change(move + stride, flipped << 3) +
      this.change(move - 1, flipped << 6) +
      this.change(move - stride, flipped << 9) +
      this.change(move + 1, flipped << 12)
    )
  }

  private change(square: number, flippedBits: number): number {
    const pattern = this.patterns[square]
    return this.weightOfPattern[pattern ^ flippedBits] - this.weightOfPattern[pattern]
  }
}
