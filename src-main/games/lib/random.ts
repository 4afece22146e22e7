/** A seeded generator (sfc32) on 32-bit integer arithmetic, so that a seed gives the same numbers on every machine. */
export class Random {
  private a = 0x243f6a88
  private b = 0x13198a2e
  private c = 0x03707344
  private counter = 1

  constructor(seed: string) {
    for (let i = 0; i < seed.length; i++) {
      this.a ^= seed.charCodeAt(i)
      this.uint32()
      this.uint32()
    }
    for (let i = 0; i < 12; i++) this.uint32()
  }

  uint32(): number {
    const result = (this.a + this.b + this.counter++) | 0
    this.a = this.b ^ (this.b >>> 9)
    this.b = (this.c + (this.c << 3)) | 0
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0
    return result >>> 0
  }

  /** A number in [0, 1). */
  fraction(): number {
    return this.uint32() / 2 ** 32
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.fraction() * count)
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1)
      const item = items[i]
      items[i] = items[j]
      items[j] = item
    }
    return items
  }
}
