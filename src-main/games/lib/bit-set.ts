import { hasBit, lowestBit, setBit } from './bits'
import type { Memory } from './memory'

/** A set of whole numbers from 0, which grows as it needs to. */
export class BitSet {
  private words: Int32Array

  constructor(private readonly memory: Memory) {
    this.words = memory.allocate(Int32Array, 16)
  }

  has(number: number): boolean {
    return number >> 5 < this.words.length && hasBit(this.words, number)
  }

  /** Replaces each number by one that is no greater. */
  lower(map: (number: number) => number): void {
    const { words } = this
    for (let word = 0; word < words.length; word++) {
      let bits = words[word]
      for (words[word] = 0; bits !== 0; bits &= bits - 1) setBit(words, map(word * 32 + lowestBit(bits)))
    }
  }

  /** Tells whether the number is new. */
  add(number: number): boolean {
    if (number >> 5 >= this.words.length) this.words = this.memory.enlarge(this.words, (number >> 5) * 2)
    if (hasBit(this.words, number)) return false
    setBit(this.words, number)
    return true
  }
}
