const MOVE = 0
const CHILDREN = 1
const VISITS = 2
const PRIOR = 3
const CHANCE = 4
/** Only the root's children use these two. */
const FORECASTS = 5
const MEAN_FORECAST = 6
const NODE_WORDS = 7
export const NODE_BYTES = 4 * NODE_WORDS

/** A node's `children` hold how many there are in these bits, and the first of them above. */
const COUNT_BITS = 9
export const MAX_NODES = 2 ** (31 - COUNT_BITS)
/** The `children` of a leaf. */
export const NO_CHILDREN = 0
/** The `children` of a leaf that a thread is expanding. */
export const CLAIMED = -1

/** The first node's space holds how many have been added after the root. */
const ADDED = 0
export const ROOT = 1

export const firstOf = (children: number): number => children >> COUNT_BITS
export const endOf = (children: number): number => firstOf(children) + (children & ((1 << COUNT_BITS) - 1))

/**
 * A search tree in memory that starts as zeros, and that threads may share. Its shape changes atomically. Its
 * statistics do not, since a lost visit does no harm.
 */
export class Tree {
  private readonly floats: Float32Array
  private readonly capacity: number

  constructor(private readonly words: Int32Array) {
    this.floats = new Float32Array(words.buffer, words.byteOffset, words.length)
    this.capacity = Math.min(MAX_NODES, Math.floor(words.length / NODE_WORDS))
  }

  moveOf(node: number): number {
    return this.words[node * NODE_WORDS + MOVE]
  }

  childrenOf(node: number): number {
    return Atomics.load(this.words, node * NODE_WORDS + CHILDREN)
  }

  /** A quick look, which may be out of date. */
  isClaimed(node: number): boolean {
    return this.words[node * NODE_WORDS + CHILDREN] === CLAIMED
  }

  visitsOf(node: number): number {
    return this.words[node * NODE_WORDS + VISITS]
  }

  /** The share of its parent's visits that the node deserves before any search. */
  priorOf(node: number): number {
    return this.floats[node * NODE_WORDS + PRIOR]
  }

  /** The mean chance of winning, for the seat that made the node's move. The static one counts as a visit. */
  chanceOf(node: number): number {
    return this.floats[node * NODE_WORDS + CHANCE]
  }

  addVisit(node: number, chance: number): void {
    const visits = ++this.words[node * NODE_WORDS + VISITS]
    this.floats[node * NODE_WORDS + CHANCE] += (chance - this.chanceOf(node)) / (visits + 1)
  }

  forecastsOf(node: number): number {
    return this.words[node * NODE_WORDS + FORECASTS]
  }

  meanForecastOf(node: number): number {
    return this.floats[node * NODE_WORDS + MEAN_FORECAST]
  }

  addForecast(node: number, chance: number): void {
    const forecasts = ++this.words[node * NODE_WORDS + FORECASTS]
    this.floats[node * NODE_WORDS + MEAN_FORECAST] += (chance - this.meanForecastOf(node)) / forecasts
  }

  /** Room for `count` children, unless the tree is full. */
  allocate(count: number): number | undefined {
    const first = ROOT + 1 + Atomics.add(this.words, ADDED, count)
    return first + count <= this.capacity ? (first << COUNT_BITS) | count : undefined
  }

  setLeaf(node: number, move: number, prior: number, chance: number): void {
    this.words[node * NODE_WORDS + MOVE] = move
    this.floats[node * NODE_WORDS + PRIOR] = prior
    this.floats[node * NODE_WORDS + CHANCE] = chance
  }

  /** Says whether it did: another thread may have changed them first. */
  replaceChildren(node: number, old: number, children: number): boolean {
    return Atomics.compareExchange(this.words, node * NODE_WORDS + CHILDREN, old, children) === old
  }

  childNodes(node: number): number[] {
    const children = this.childrenOf(node)
    if (children === CLAIMED) return []
    return Array.from({ length: endOf(children) - firstOf(children) }, (_, index) => firstOf(children) + index)
  }

  mostVisitedChild(node: number): number | undefined {
    return this.childNodes(node).sort((one, other) => this.visitsOf(other) - this.visitsOf(one))[0]
  }
}
