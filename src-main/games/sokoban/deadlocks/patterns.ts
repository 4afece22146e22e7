import { hasBit, lowestBit, setBit } from '../../lib/bits'
import type { Memory } from '../../lib/memory'
import { BOX, type Board } from '../board/board'
import type { Level } from '../board/level'

export const NO_PATTERN = -1

const SQUARE = 0
const CHILD = 1
const SIBLING = 2
/** Where the node's first zone starts in `zones`, or 0. */
const ZONE = 3
const PARENT = 4
const FIELDS = 5

/**
 * Sets of boxes that are proven dead by themselves, each with the zone in which the player must stand. Any position that
 * holds one is dead too. They are kept in a trie by their squares, so a look-up visits only those that match so far.
 */
export class DeadPatterns {
  count = 0
  /** Hears of each pattern that is added, as the board that holds it. */
  onAdd: ((board: Board) => void) | undefined
  private readonly memory: Memory
  /** By square, the node at which the patterns with that lowest square begin, or 0. */
  private readonly firstNodes: Int32Array
  private nodes: Int32Array
  private nodesEnd = FIELDS
  /** Each is a set of squares. */
  private zones: Int32Array
  private zonesEnd = 1
  private visits = 0

  constructor(private readonly level: Level) {
    this.memory = level.meter.memory
    this.firstNodes = level.perSquare()
    this.nodes = this.memory.allocate(Int32Array, 16 * FIELDS)
    this.zones = this.memory.allocate(Int32Array, 1 + level.words)
  }

  /** A pattern that the board holds with the player on this square, or `NO_PATTERN`. */
  find(board: Board, player: number): number {
    if (this.count === 0) return NO_PATTERN
    let found = NO_PATTERN
    this.visits = board.count
    for (let i = 0; i < board.count && found === NO_PATTERN; i++) {
      const node = this.firstNodes[board.boxes[i]]
      if (node !== 0) found = this.findFrom(node, board.cells, this.level.bitOf[player])
    }
    this.level.meter.spend(this.visits >> 1)
    return found
  }

  boxesOf(pattern: number): number[] {
    const boxes: number[] = []
    for (let node = pattern; node !== 0; node = this.nodes[node + PARENT]) boxes.push(this.nodes[node + SQUARE])
    return boxes
  }

  /** Adds the boxes of an explored board, with the player's region. Tells whether they were news, and there was room. */
  add(board: Board): boolean {
    const { floor, words, meter } = this.level
    const isFull = this.nodes.byteLength + this.zones.byteLength > meter.cacheBytes
    if (isFull || this.find(board, board.player) !== NO_PATTERN) return false
    let node = 0
    for (let word = 0; word < words; word++) {
      for (let bits = board.set[word]; bits !== 0; bits &= bits - 1) {
        node = this.childOf(node, floor[word * 32 + lowestBit(bits)])
      }
    }
    if (this.nodes[node + ZONE] === 0) {
      if (this.zonesEnd + words > this.zones.length) this.zones = this.memory.enlarge(this.zones, 2 * this.zones.length)
      this.nodes[node + ZONE] = this.zonesEnd
      this.zonesEnd += words
    }
    for (let bit = 0; bit < floor.length; bit++) {
      if (board.reaches(floor[bit])) setBit(this.zones, bit, this.nodes[node + ZONE])
    }
    meter.spend(floor.length)
    this.count++
    this.onAdd?.(board)
    return true
  }

  private findFrom(node: number, cells: Uint8Array, playerBit: number): number {
    const { nodes } = this
    if (nodes[node + ZONE] !== 0 && hasBit(this.zones, playerBit, nodes[node + ZONE])) return node
    for (let child = nodes[node + CHILD]; child !== 0; child = nodes[child + SIBLING]) {
      this.visits++
      if (cells[nodes[child + SQUARE]] !== BOX) continue
      const found = this.findFrom(child, cells, playerBit)
      if (found !== NO_PATTERN) return found
    }
    return NO_PATTERN
  }

  /** Adds the child if it is missing. Node 0 is the root. */
  private childOf(parent: number, square: number): number {
    const first = parent === 0 ? this.firstNodes[square] : this.nodes[parent + CHILD]
    for (let child = first; child !== 0; child = this.nodes[child + SIBLING]) {
      if (this.nodes[child + SQUARE] === square) return child
    }
    if (this.nodesEnd === this.nodes.length) this.nodes = this.memory.enlarge(this.nodes, 2 * this.nodes.length)
    const node = this.nodesEnd
    this.nodesEnd += FIELDS
    this.nodes.set([square, 0, first, 0, parent], node)
    if (parent === 0) this.firstNodes[square] = node
    else this.nodes[parent + CHILD] = node
    return node
  }
}
