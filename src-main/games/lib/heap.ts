import type { Memory } from './memory'

const FIELDS = 3

/** A binary heap of (priority, node, detail), lowest priority first. */
export class Heap {
  size = 0
  /** The entry last popped. */
  priority = 0.5
  node = 0
  detail = 0.5
  private entries: Float64Array

  constructor(private readonly memory: Memory) {
    this.entries = memory.allocate(Float64Array, 16 * FIELDS)
  }

  push(priority: number, node: number, detail: number): void {
    if (this.size * FIELDS === this.entries.length)
      this.entries = this.memory.enlarge(this.entries, this.entries.length * 2)
    const { entries } = this
    let index = this.size++
    while (index > 0) {
      const parent = (index - 1) >> 1
      if (entries[parent * FIELDS] <= priority) break
      this.copy(parent, index)
      index = parent
    }
    entries[index * FIELDS] = priority
    entries[index * FIELDS + 1] = node
    entries[index * FIELDS + 2] = detail
  }

  pop(): void {
    const { entries } = this
    this.priority = entries[0]
    this.node = entries[1] | 0
    this.detail = entries[2]
    const last = --this.size
    const priority = entries[last * FIELDS]
    let index = 0
    for (let child = 1; child < last; child = 2 * index + 1) {
      if (child + 1 < last && entries[(child + 1) * FIELDS] < entries[child * FIELDS]) child++
      if (entries[child * FIELDS] >= priority) break
      this.copy(child, index)
      index = child
    }
    this.copy(last, index)
  }

  private copy(from: number, to: number): void {
    const { entries } = this
    entries[to * FIELDS] = entries[from * FIELDS]
    entries[to * FIELDS + 1] = entries[from * FIELDS + 1]
    entries[to * FIELDS + 2] = entries[from * FIELDS + 2]
  }
}
