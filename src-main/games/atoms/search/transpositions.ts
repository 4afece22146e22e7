import { Random } from '../../lib/random'
import { type Position, SQUARE_BITS } from './position'

export const LOWER_BOUND = 1
export const UPPER_BOUND = 2

const ENTRY_WORDS = 4
export const ENTRY_BYTES = 4 * ENTRY_WORDS
const MAX_CELLS = 16 * 16

const powerOfTwoUpTo = (most: number): number => 2 ** Math.floor(Math.log2(Math.max(1, most)))

const random = new Random('transpositions')
const KEYS = Int32Array.from({ length: 2 * (MAX_CELLS << SQUARE_BITS) }, () => random.uint32())

/** Spreads a score over all the bits of a word. */
const MIXER = 0x9e3779b1

/**
 * Remembers searched positions by a 64-bit hash, of which each entry keeps the whole. The newest entry wins. Threads
 * share it without locks: the hash is stored XORed with the rest, so an entry that two writes have mixed matches nothing.
 */
export class Transpositions {
  /** The hash of the position last given to `find`. */
  low = 0
  high = 0
  /** The entry last found. `bounds` is `LOWER_BOUND`, `UPPER_BOUND` or both. */
  score = 0
  move = 0
  depth = 0
  bounds = 0

  private readonly mask: number

  constructor(private readonly words: Int32Array) {
    this.mask = powerOfTwoUpTo(words.length / ENTRY_WORDS) - 1
  }

  static of(entries: number): Transpositions {
    return new Transpositions(new Int32Array(powerOfTwoUpTo(entries) * ENTRY_WORDS))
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
    const score = words[entry + 2]
    const details = words[entry + 3]
    if ((words[entry] ^ details ^ Math.imul(score, MIXER)) !== low || (words[entry + 1] ^ score) !== high) return false
    this.score = score
    this.move = details >> 16
    this.depth = (details >> 8) & 0xff
    this.bounds = details & 0xff
    return true
  }

  store(low: number, high: number, score: number, move: number, depth: number, bounds: number): void {
    const { words } = this
    const entry = (low & this.mask) * ENTRY_WORDS
    const details = (move << 16) | (depth << 8) | bounds
    words[entry] = low ^ details ^ Math.imul(score, MIXER)
    words[entry + 1] = high ^ score
    words[entry + 2] = score
    words[entry + 3] = details
  }
}
