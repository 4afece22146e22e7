/** The fields of a node. */
export const PARENT = 0
export const PUSH = 1
export const PLAYER = 2
export const COST = 3
/** A hash of the boxes alone, so that nodes that differ only in the player's square share a chain. */
export const KEY = 4
export const STATE = 5
export const NEXT_IN_QUEUE = 6
const NEXT_IN_CHAIN = 7
const FIELDS = 8

export const NONE = -1

const PAGE_BITS = 12
const PAGE_NODES = 1 << PAGE_BITS
const IN_PAGE = PAGE_NODES - 1
/** Rehashing more nodes than this would keep Cancel waiting, so the index then takes its final size. */
const LAST_REHASH = 1 << 18

/** A search's positions, stored whole so that no proof rests on a hash. They grow a page at a time and never move. */
export class Nodes {
  count = 0
  readonly capacity: number
  private readonly fieldPages: Int32Array[] = []
  private readonly boxPages: Uint16Array[] = []
  private chains = new Int32Array(PAGE_NODES).fill(NONE)

  constructor(
    private readonly boxCount: number,
    memoryBytes: number,
  ) {
    this.capacity = Math.min(2 ** 30, Math.floor(memoryBytes / (4 * (FIELDS + 1) + 2 * boxCount)))
  }

  get(node: number, field: number): number {
    return this.fieldPages[node >> PAGE_BITS][(node & IN_PAGE) * FIELDS + field]
  }

  set(node: number, field: number, value: number): void {
    this.fieldPages[node >> PAGE_BITS][(node & IN_PAGE) * FIELDS + field] = value
  }

  /** A node that `find` does not know until it is filed. */
  add(key: number, placements: Int32Array): number {
    const node = this.count++
    if ((node & IN_PAGE) === 0) {
      this.fieldPages.push(new Int32Array(PAGE_NODES * FIELDS))
      this.boxPages.push(new Uint16Array(PAGE_NODES * this.boxCount))
    }
    const page = this.boxPages[node >> PAGE_BITS]
    const first = (node & IN_PAGE) * this.boxCount
    for (let box = 0; box < this.boxCount; box++) page[first + box] = placements[box]
    this.set(node, KEY, key)
    return node
  }

  file(node: number): void {
    if (node === this.chains.length && node <= LAST_REHASH) this.growIndex()
    this.link(node)
  }

  load(node: number, placements: Int32Array): void {
    const page = this.boxPages[node >> PAGE_BITS]
    const first = (node & IN_PAGE) * this.boxCount
    for (let box = 0; box < this.boxCount; box++) placements[box] = page[first + box]
  }

  /** The next node, following `after` if given, whose boxes are on just the squares that `isBoxed` marks with a 1. */
  find(key: number, isBoxed: Uint8Array, after = NONE): number {
    let node = after === NONE ? this.chains[key & (this.chains.length - 1)] : this.get(after, NEXT_IN_CHAIN)
    while (node !== NONE && !(this.get(node, KEY) === key && this.hasBoxes(node, isBoxed))) {
      node = this.get(node, NEXT_IN_CHAIN)
    }
    return node
  }

  private hasBoxes(node: number, isBoxed: Uint8Array): boolean {
    const page = this.boxPages[node >> PAGE_BITS]
    const first = (node & IN_PAGE) * this.boxCount
    for (let box = first; box < first + this.boxCount; box++) if (isBoxed[page[box] >> 2] !== 1) return false
    return true
  }

  private link(node: number): void {
    const slot = this.get(node, KEY) & (this.chains.length - 1)
    this.set(node, NEXT_IN_CHAIN, this.chains[slot])
    this.chains[slot] = node
  }

  private growIndex(): void {
    const old = this.chains
    const largest = 2 ** (31 - Math.clz32(this.capacity))
    this.chains = new Int32Array(old.length < LAST_REHASH ? Math.min(largest, old.length * 8) : largest).fill(NONE)
    for (let node of old) {
      while (node !== NONE) {
        const next = this.get(node, NEXT_IN_CHAIN)
        this.link(node)
        node = next
      }
    }
  }
}
