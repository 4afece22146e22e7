import { hasBit, setBit } from '../../../../lib/bits'
import type { Memory } from '../../../../lib/memory'

export class NodeSet {
  private words: Int32Array

  constructor(private readonly memory: Memory) {
    this.words = memory.allocate(Int32Array, 16)
  }

  /** Tells whether the node is new. */
  add(node: number): boolean {
    if (node >> 5 >= this.words.length) this.words = this.memory.enlarge(this.words, (node >> 5) * 2)
    if (hasBit(this.words, node)) return false
    setBit(this.words, node)
    return true
  }
}
