import { Memory } from './memory'

const NONE = -1
const INFINITE = 1 << 29

/**
 * The cheapest way to give each of some rows of a cost table its own column, by the Hungarian method. It keeps its last
 * answer, and repairs it only for the rows that have changed since.
 */
export class Assignment {
  /** The cost of the last answer. */
  total = 0
  /** By column: its row, and its dual value. */
  private readonly rowOf: Int32Array
  private readonly prices: Int32Array
  private readonly columnOf: Int32Array
  private readonly slack: Int32Array
  private readonly cameFrom: Int32Array
  /** All columns, those that the current repair has settled first. */
  private readonly order: Int32Array
  /** By row: the last `version` that included it. */
  private readonly includedAt: Int32Array
  /** By row: its `priceOf`, where `pricedAt` holds the current `version`. */
  private readonly rowPrices: Int32Array
  private readonly pricedAt: Int32Array
  private version = 0

  /** `costs` is by `row * columns + column`. `spend` hears of the work done, in about the table entries read. */
  constructor(
    private readonly costs: Int32Array,
    private readonly columns: number,
    memory = new Memory(),
    private readonly spend: (work: number) => void = () => {},
  ) {
    const rows = costs.length / columns
    this.rowOf = new Int32Array(columns).fill(NONE)
    this.prices = new Int32Array(columns)
    this.slack = new Int32Array(columns)
    this.cameFrom = new Int32Array(columns)
    this.order = new Int32Array(columns)
    this.columnOf = memory.allocate(Int32Array, rows).fill(NONE)
    this.includedAt = memory.allocate(Int32Array, rows)
    this.rowPrices = memory.allocate(Int32Array, rows)
    this.pricedAt = memory.allocate(Int32Array, rows)
  }

  /** The least total cost for the first of `rows`, which must be distinct and as many as the columns. */
  solve(rows: Int32Array): number {
    const { columns, rowOf, columnOf, prices, costs, includedAt } = this
    const version = ++this.version
    for (let i = 0; i < columns; i++) includedAt[rows[i]] = version
    for (let column = 0; column < columns; column++) {
      const row = rowOf[column]
      if (row !== NONE && includedAt[row] !== version) rowOf[column] = columnOf[row] = NONE
    }
    for (let i = 0; i < columns; i++) if (columnOf[rows[i]] === NONE) this.insert(rows[i])
    // Only differences between prices matter, so this keeps them from overflowing.
    const drift = prices[0]
    let total = 0
    for (let column = 0; column < columns; column++) {
      total += costs[rowOf[column] * columns + column]
      prices[column] -= drift
    }
    return (this.total = total)
  }

  /** What a row adds to a lower bound on any total, at the last answer's prices, give or take a constant. */
  priceOf(row: number): number {
    if (this.pricedAt[row] === this.version) return this.rowPrices[row]
    const { columns, costs, prices } = this
    let least = INFINITE
    for (let column = 0; column < columns; column++) {
      least = Math.min(least, costs[row * columns + column] - prices[column])
    }
    this.pricedAt[row] = this.version
    this.spend(columns >> 2)
    return (this.rowPrices[row] = least)
  }

  /** A lower bound on the change in the total, when row `to` takes the place of `from`. */
  leastChange(from: number, to: number): number {
    const column = this.columnOf[from]
    return this.priceOf(to) + this.prices[column] - this.costs[from * this.columns + column]
  }

  /** An upper bound on the same: the change if `to` keeps the column of `from`. */
  mostChange(from: number, to: number): number {
    const { costs, columns } = this
    const column = this.columnOf[from]
    return costs[to * columns + column] - costs[from * columns + column]
  }

  /** Dijkstra's search for the cheapest chain of swaps that ends on a free column. */
  private insert(newRow: number): void {
    const { columns, rowOf, columnOf, prices, costs, slack, cameFrom, order } = this
    for (let column = 0; column < columns; column++) {
      slack[column] = INFINITE
      order[column] = column
    }
    let settled = 0
    let last = NONE
    for (let row = newRow, base = 0; row !== NONE; row = rowOf[last]) {
      const first = row * columns
      if (last !== NONE) base = slack[last] - costs[first + last] + prices[last]
      let nearest = settled
      let least = INFINITE
      for (let i = settled; i < columns; i++) {
        const column = order[i]
        const cost = base + costs[first + column] - prices[column]
        if (cost < slack[column]) {
          slack[column] = cost
          cameFrom[column] = last
        }
        if (slack[column] < least || (slack[column] === least && rowOf[column] === NONE)) {
          least = slack[column]
          nearest = i
        }
      }
      last = order[nearest]
      order[nearest] = order[settled]
      order[settled++] = last
    }
    for (let i = 0; i < settled; i++) prices[order[i]] += slack[order[i]] - slack[last]
    for (let column = last; column !== NONE; column = cameFrom[column]) {
      rowOf[column] = cameFrom[column] === NONE ? newRow : rowOf[cameFrom[column]]
      columnOf[rowOf[column]] = column
    }
    this.spend((columns * (settled + 1)) >> 1)
  }
}
