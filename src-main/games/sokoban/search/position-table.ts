import type { Memory } from '../../lib/memory'
import type { Board } from '../board/board'
import type { Level } from '../board/level'

export const NO_NODE = -1

const KEY = 0
const NEXT = 1
const PARENT = 2
/** The player's square, and above it the flags. */
const STATUS = 3
/** The squares that the box left and, above it, reached. */
const MOVE = 4
const BOXES = 5

const DEAD_FLAG = 1 << 16
const PAGE_WORDS = 1 << 16

/**
 * Every position that a search has met, as a node with the move that first led to it. Boxes are stored whole, so that
 * no proof rests on a hash. Pages of nodes are added as they fill, and never move.
 */
export class PositionTable {
  count = 0
  private readonly pages: Int32Array[] = []
  private readonly memory: Memory
  private readonly stride: number
  private readonly pageShift: number
  private readonly pageMask: number
  /** Chains of nodes by the hash of their boxes alone, counted from 1. */
  private heads: Int32Array
  /** A bit for each hash, sixteen to a chain, which spares most look-ups that would fail. */
  private filter: Uint16Array

  private isIndexFinal = false

  /** Each node has `ownFields` more numbers, at first 0, for the search to use as it likes. */
  constructor(
    private readonly level: Level,
    ownFields = 0,
  ) {
    this.memory = level.meter.memory
    this.stride = BOXES + level.words + ownFields
    this.pageShift = Math.floor(Math.log2(PAGE_WORDS / this.stride))
    this.pageMask = (1 << this.pageShift) - 1
    this.heads = this.memory.allocate(Int32Array, 256)
    this.filter = this.memory.allocate(Uint16Array, 256)
  }

  /** The node of the explored board, or `NO_NODE`. */
  find(board: Board): number {
    let node = this.nextWithBoxes(board, NO_NODE)
    while (node !== NO_NODE && this.player(node) !== board.player) node = this.nextWithBoxes(board, node)
    return node
  }

  /** Lists the nodes that have the board's boxes, wherever the player is. The list starts and ends with `NO_NODE`. */
  nextWithBoxes({ key, set }: Board, after: number): number {
    let node = after === NO_NODE ? this.firstInChain(key) : this.field(after, NEXT)
    while (node !== NO_NODE && !(this.field(node, KEY) === key && this.holds(node, set))) node = this.field(node, NEXT)
    return node
  }

  /** Whether some node's boxes have this hash. */
  hasKey(key: number): boolean {
    let node = this.firstInChain(key)
    while (node !== NO_NODE && this.field(node, KEY) !== key) node = this.field(node, NEXT)
    return node !== NO_NODE
  }

  add(board: Board, parent: number, from: number, to: number): number {
    if (this.count === this.heads.length && !this.isIndexFinal) this.rehash(this.count * 4)
    if (this.count >> this.pageShift === this.pages.length) {
      this.pages.push(this.memory.allocate(Int32Array, this.stride << this.pageShift))
    }
    const node = this.count++
    const page = this.pageOf(node)
    const record = this.recordOf(node)
    page[record + KEY] = board.key
    page[record + PARENT] = parent
    page[record + STATUS] = board.player
    page[record + MOVE] = from | (to << 16)
    board.store(page, record + BOXES)
    for (let field = BOXES + this.level.words; field < this.stride; field++) page[record + field] = 0
    this.link(node)
    return node
  }

  get bytes(): number {
    return this.count * this.stride * 4
  }

  /**
   * Forgets all but some nodes and their ancestors, which keep their order. Before they move, `renumber` is given the
   * new number of each.
   */
  retain(isKept: (node: number) => boolean, renumber: (numberOf: (node: number) => number) => void): void {
    const { count, stride } = this
    // Until the chains are linked again, their field holds the new numbers.
    const setNumber = (node: number, number: number): number => (this.pageOf(node)[this.recordOf(node) + NEXT] = number)
    const numberOf = (node: number): number => (node === NO_NODE ? node : this.field(node, NEXT))
    for (let node = 0; node < count; node++) setNumber(node, NO_NODE)
    for (let node = count - 1; node >= 0; node--) {
      if (numberOf(node) === NO_NODE && !isKept(node)) continue
      setNumber(node, 0)
      if (this.parent(node) !== NO_NODE) setNumber(this.parent(node), 0)
    }
    for (let node = 0, kept = 0; node < count; node++) {
      if (numberOf(node) === NO_NODE) continue
      setNumber(node, kept++)
      this.pageOf(node)[this.recordOf(node) + PARENT] = numberOf(this.parent(node))
    }
    renumber(numberOf)
    this.clear()
    for (let node = 0; node < count; node++) {
      if (numberOf(node) === NO_NODE) continue
      const [page, record] = [this.pageOf(this.count), this.recordOf(this.count)]
      for (let field = 0; field < stride; field++) page[record + field] = this.field(node, field)
      this.link(this.count++)
      this.level.meter.spend(stride)
    }
    for (const page of this.pages.splice((this.count >> this.pageShift) + 1)) this.memory.release(page)
    this.level.meter.spend(count)
  }

  /** Forgets every node, and keeps the pages. */
  clear(): void {
    this.count = 0
    this.heads.fill(0)
    this.filter.fill(0)
  }

  /** Puts a node's boxes on the board. */
  load(node: number, board: Board): void {
    board.load(this.pageOf(node), this.recordOf(node) + BOXES)
  }

  parent(node: number): number {
    return this.field(node, PARENT)
  }

  player(node: number): number {
    return this.field(node, STATUS) & 0xffff
  }

  from(node: number): number {
    return this.field(node, MOVE) & 0xffff
  }

  to(node: number): number {
    return this.field(node, MOVE) >>> 16
  }

  isDead(node: number): boolean {
    return (this.field(node, STATUS) & DEAD_FLAG) !== 0
  }

  markDead(node: number): void {
    this.pageOf(node)[this.recordOf(node) + STATUS] |= DEAD_FLAG
  }

  own(node: number, field: number): number {
    return this.field(node, this.stride - 1 - field)
  }

  setOwn(node: number, field: number, value: number): void {
    this.pageOf(node)[this.recordOf(node) + this.stride - 1 - field] = value
  }

  /** Sizes the index, once and for all, for as many nodes as memory allows. */
  finishIndex(): void {
    const nodes = Math.min(2 ** 28, this.count + this.level.meter.freeBytes / (4 * this.stride + 6))
    this.rehash(2 ** Math.floor(Math.log2(nodes)))
    this.isIndexFinal = true
  }

  /** The nodes from a root to `node`. */
  lineTo(node: number): number[] {
    const line: number[] = []
    for (let step = node; step !== NO_NODE; step = this.parent(step)) line.push(step)
    return line.reverse()
  }

  private pageOf(node: number): Int32Array {
    return this.pages[node >> this.pageShift]
  }

  private recordOf(node: number): number {
    return (node & this.pageMask) * this.stride
  }

  private field(node: number, field: number): number {
    return this.pageOf(node)[this.recordOf(node) + field]
  }

  private holds(node: number, boxes: Int32Array): boolean {
    const page = this.pageOf(node)
    const start = this.recordOf(node) + BOXES
    for (let word = 0; word < boxes.length; word++) if (page[start + word] !== boxes[word]) return false
    return true
  }

  private firstInChain(key: number): number {
    const chain = key & (this.heads.length - 1)
    return this.filter[chain] & (1 << (key >>> 28)) ? this.heads[chain] - 1 : NO_NODE
  }

  private link(node: number): void {
    const key = this.field(node, KEY)
    const chain = key & (this.heads.length - 1)
    this.pageOf(node)[this.recordOf(node) + NEXT] = this.heads[chain] - 1
    this.heads[chain] = node + 1
    this.filter[chain] |= 1 << (key >>> 28)
  }

  private rehash(chains: number): void {
    const { meter } = this.level
    const heads = this.memory.allocate(Int32Array, chains)
    const filter = this.memory.allocate(Uint16Array, chains)
    this.memory.release(this.heads)
    this.memory.release(this.filter)
    this.heads = heads
    this.filter = filter
    for (let node = 0; node < this.count; node++) {
      this.link(node)
      meter.spend(4)
    }
  }
}
