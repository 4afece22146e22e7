import { countTiles } from '../regions'
import type { Position } from '../rules'
import { regionPoints } from '../scoring'
import { colourWorth, columnDisorder, disorderScale } from './disorder'
import type { Evaluation } from './evaluation'
import type { Expander } from './expander'
import { MARGIN } from './network/shape'
import { CODE_COUNT, COLUMN_WORDS, SUMMARY } from './packed'
import type { Weights } from './weights'

const MEMO_SIZE = 2 ** 14

/**
 * Points, plus a share of what each colour could score, less disorder. It suits a board of any size. A move's change in
 * disorder depends only on the columns near it, which most boards in a beam share, so it is remembered.
 */
export class WeightedEvaluation implements Evaluation {
  readonly unitWidth = 36
  readonly taper = 1.5
  readonly crowdingPenalty = 0
  /** By count and code. */
  private readonly colourWorths: Float64Array
  private readonly disorderScales: Float64Array
  /** Disorders of columns, and changes made by moves. */
  private readonly memoKeys = new Int32Array(MEMO_SIZE)
  private readonly memoValues = new Float32Array(MEMO_SIZE)
  /** For each column of the board loaded, the disorder of those before it. */
  private readonly disorderBefore: Float64Array
  private readonly patch: Int32Array
  private tiles = 0
  private coloursWorth = 0

  constructor(
    { grid, params }: Position,
    private readonly weights: Weights,
  ) {
    const tiles = countTiles(grid)
    this.disorderBefore = new Float64Array(grid.width + 2 * MARGIN)
    this.patch = new Int32Array((grid.width + 2 * MARGIN) * COLUMN_WORDS)
    this.disorderScales = Float64Array.from({ length: tiles + 1 }, (_, left) => disorderScale(left, weights))
    this.colourWorths = new Float64Array(CODE_COUNT * (tiles + 1))
    for (let count = 1; count <= tiles; count++) {
      for (let code = 1; code < CODE_COUNT; code++) {
        this.colourWorths[count * CODE_COUNT + code] = colourWorth(code, count, regionPoints(count, params), weights)
      }
    }
  }

  load(expander: Expander): void {
    const { disorderBefore, memoKeys, memoValues } = this
    const { board, counts, end } = expander
    for (let x = MARGIN; x < end; x++) {
      const key = expander.columnKey(x)
      const entry = entryOf(key)
      if (memoKeys[entry] !== key) {
        memoKeys[entry] = key
        memoValues[entry] = columnDisorder(board, x * COLUMN_WORDS, this.weights)
      }
      disorderBefore[x + 1] = disorderBefore[x] + memoValues[entry]
    }
    this.tiles = 0
    this.coloursWorth = 0
    for (let code = 1; code < CODE_COUNT; code++) {
      this.tiles += counts[code]
      this.coloursWorth += this.colourWorths[counts[code] * CODE_COUNT + code]
    }
  }

  worthAfter(expander: Expander, points: number, bonus: number): number {
    const { colourWorths, memoKeys, memoValues } = this
    const { code, size, counts, end } = expander
    const key = expander.moveKey()
    const entry = entryOf(key)
    if (memoKeys[entry] !== key) {
      memoKeys[entry] = key
      memoValues[entry] = this.disorderChange(expander)
    }
    const before = counts[code] * CODE_COUNT + code
    const colours = this.coloursWorth - colourWorths[before] + colourWorths[before - size * CODE_COUNT]
    const disorder = this.disorderBefore[end] + memoValues[entry]
    return (points + bonus) * this.weights.points + colours - this.disorderScales[this.tiles - size] * disorder
  }

  private disorderChange(expander: Expander): number {
    const { patch, disorderBefore } = this
    const columns = expander.writePatch(patch)
    let change = disorderBefore[expander.first - 1] - disorderBefore[Math.min(expander.last + 2, expander.end)]
    for (let at = COLUMN_WORDS; at < (columns - 1) * COLUMN_WORDS; at += COLUMN_WORDS) {
      if (patch[at + SUMMARY] !== 0) change += columnDisorder(patch, at, this.weights)
    }
    return change
  }
}

function entryOf(key: number): number {
  return (key >>> 8) & (MEMO_SIZE - 1)
}
