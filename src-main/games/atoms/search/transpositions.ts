import { Random } from '../../lib/random'
import { type Position, SQUARE_BITS } from './position'

export const LOWER_BOUND = 1
export const UPPER_BOUND = 2

const ENTRY_WORDS = 4
export const ENTRY_BYTES = 4 * ENTRY_WORDS
const MAX_CELLS = 16 * 16

const random = new Random('transpositions')
const KEYS = Int32Array.from({ length: 2 * (MAX_CELLS << SQUARE_BITS) }, () => random.uint32())

/** Remembers searched positions by a 64-bit hash, of which each entry keeps the whole. The newest entry wins. */
export class Transpositions {
  /** The hash of the position last given to `find`. */
  low = 0
  high = 0
  /** The entry last found. `bounds` is `LOWER_BOUND`, `UPPER_BOUND` or both. */
  score = 0
  move = 0
  depth = 0
  bounds = 0

  private readonly words: Int32Array
  private readonly mask: number

  constructor(entries: number) {
    this.mask = 2 ** Math.floor(Math.log2(Math.max(1, entries))) - 1
    this.words = new Int32Array((this.mask + 1) * ENTRY_WORDS)
  }

  find({ atoms, side, layout: { squares } }: Position): boolean {
    let low = side
    let high = 0
    for (let cell = 0; cell < squares.length; cell++) {
      const key = 2 * ((cell << SQUARE_BITS) | atoms[squares[cell]])
      low ^= KEYS[key]
      high ^= KEYS[key + 1]
    }
    this.low = low
    this.high = high
    const { words } = this
    const entry = (low & this.mask) * ENTRY_WORDS
    if (words[entry] !== low || words[entry + 1] !== high) return false
    this.score = words[entry + 2]
    this.move = words[entry + 3] >> 16
    this.depth = (words[entry + 3] >> 8) & 0xff
    this.bounds = words[entry + 3] & 0xff
    return true
  }

  store(low: number, high: number, score: number, move: number, depth: number, bounds: number): void {
    const { words } = this
    const entry = (low & this.mask) * ENTRY_WORDS
    words[entry] = low
    words[entry + 1] = high
    words[entry + 2] = score
    words[entry + 3] = (move << 16) | (depth << 8) | bounds
  }
}
