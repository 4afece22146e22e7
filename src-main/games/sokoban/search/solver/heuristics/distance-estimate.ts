import { BOX, type Board } from '../../../board/board'
import type { Level } from '../../../board/level'

const NONE = -1
const INFINITE = 1 << 29
/** A box that has lost its own target can usually swap with another for less than this. */
const WIDEST_GUESS = 12

/** The cheapest way to give each box its own target, by the Hungarian method, repaired as the boxes move. */
export class DistanceEstimate {
  total = 0
  /** By target: the square of its box, and its dual value. */
  private readonly boxOf: Int32Array
  private readonly prices: Int32Array
  private readonly targetOf: Int32Array
  private readonly slack: Int32Array
  private readonly cameFrom: Int32Array
  private readonly order: Int32Array
  /** By square, the least distance less price, where `cheapestAt` holds the current `version`. */
  private readonly cheapest: Int32Array
  private readonly cheapestAt: Int32Array
  private version = 0

  /** `distances` is a `distanceTable`. */
  constructor(
    private readonly level: Level,
    private readonly distances: Uint16Array,
  ) {
    const count = level.boxes.length
    this.boxOf = new Int32Array(count).fill(NONE)
    this.prices = new Int32Array(count)
    this.slack = new Int32Array(count)
    this.cameFrom = new Int32Array(count)
    this.order = new Int32Array(count)
    this.targetOf = level.perSquare().fill(NONE)
    this.cheapest = level.perSquare()
    this.cheapestAt = level.perSquare()
  }

  update(board: Board): void {
    const { boxOf, targetOf, prices, distances } = this
    const count = boxOf.length
    for (let target = 0; target < count; target++) {
      const box = boxOf[target]
      if (box !== NONE && board.cells[box] !== BOX) boxOf[target] = targetOf[box] = NONE
    }
    for (let i = 0; i < count; i++) if (targetOf[board.boxes[i]] === NONE) this.insert(board.boxes[i])
    const drift = prices[0]
    let total = 0
    for (let target = 0; target < count; target++) {
      total += distances[boxOf[target] * count + target]
      prices[target] -= drift
    }
    this.total = total
    this.version++
  }

  /** Guesses the total after a move, between the bound that the prices give and that of keeping the box's target. */
  after(from: number, to: number): number {
    const { distances, prices } = this
    const count = prices.length
    if (this.cheapestAt[to] !== this.version) {
      let least = INFINITE
      for (let target = 0; target < count; target++)
        least = Math.min(least, distances[to * count + target] - prices[target])
      this.cheapest[to] = least
      this.cheapestAt[to] = this.version
      this.level.meter.spend(count >> 2)
    }
    const own = this.targetOf[from]
    const least = this.cheapest[to] + prices[own]
    const most = Math.min(distances[to * count + own], least + WIDEST_GUESS)
    return Math.max(0, this.total - distances[from * count + own] + ((least + most) >> 1))
  }

  /** Dijkstra's search for the cheapest chain of swaps that ends on a target with no box. */
  private insert(box: number): void {
    const { boxOf, targetOf, prices, distances, slack, cameFrom, order } = this
    const count = boxOf.length
    for (let target = 0; target < count; target++) {
      slack[target] = INFINITE
      order[target] = target
    }
    let settled = 0
    let last = NONE
    for (let square = box, base = 0; square !== NONE; square = boxOf[last]) {
      const row = square * count
      if (last !== NONE) base = slack[last] - distances[row + last] + prices[last]
      let nearest = settled
      let least = INFINITE
      for (let i = settled; i < count; i++) {
        const target = order[i]
        const cost = base + distances[row + target] - prices[target]
        if (cost < slack[target]) {
          slack[target] = cost
          cameFrom[target] = last
        }
        if (slack[target] < least || (slack[target] === least && boxOf[target] === NONE)) {
          least = slack[target]
          nearest = i
        }
      }
      last = order[nearest]
      order[nearest] = order[settled]
      order[settled++] = last
    }
    for (let i = 0; i < settled; i++) prices[order[i]] += slack[order[i]] - slack[last]
    for (let target = last; target !== NONE; target = cameFrom[target]) {
      boxOf[target] = cameFrom[target] === NONE ? box : boxOf[cameFrom[target]]
      targetOf[boxOf[target]] = target
    }
    this.level.meter.spend((count * (settled + 1)) >> 1)
  }
}
