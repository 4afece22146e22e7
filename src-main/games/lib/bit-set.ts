import { hasBit, setBit } from './bits'
import type { Memory } from './memory'

/** A set of whole numbers from 0, which grows as it needs to. */
export class BitSet {
  private words: Int32Array

  constructor(private readonly memory: Memory) {
    this.words = memory.allocate(Int32Array, 16)
  }

  /** Tells whether the number is new. */
  add(number: number): boolean {
    if (number >> 5 >= this.words.length) this.words = this.memory.enlarge(this.words, (number >> 5) * 2)
    if (hasBit(this.words, number)) return false
    setBit(this.words, number)
    return true
  }
}
