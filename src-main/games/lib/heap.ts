import { Memory } from './memory'

const FIELDS = 3

/** A binary heap of (priority, item, detail), lowest priority first. */
export class Heap {
  size = 0
  /** Those of the entry last popped. They start as fractions so that V8 stores them as doubles from the first. */
  priority = 0.5
  detail = 0.5
  private entries: Float64Array

  constructor(private readonly memory = new Memory()) {
    this.entries = memory.allocate(Float64Array, 16 * FIELDS)
  }

  push(priority: number, item: number, detail = 0): void {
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
    entries[index * FIELDS + 1] = item
    entries[index * FIELDS + 2] = detail
  }

  /** Removes the first entry, and returns its item, which is a 32-bit integer. */
  pop(): number {
    const { entries } = this
    this.priority = entries[0]
    const item = entries[1] | 0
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
    return item
  }

  /** Replaces each item, and leaves the order as it is. */
  mapItems(map: (item: number) => number): void {
    const { entries } = this
    for (let at = 1; at < this.size * FIELDS; at += FIELDS) entries[at] = map(entries[at])
  }

  private copy(from: number, to: number): void {
    const { entries } = this
    entries[to * FIELDS] = entries[from * FIELDS]
    entries[to * FIELDS + 1] = entries[from * FIELDS + 1]
    entries[to * FIELDS + 2] = entries[from * FIELDS + 2]
  }
}
