import { BitSet } from '../../../../lib/bit-set'
import type { Heap } from '../../../../lib/heap'
import { NO_NODE } from '../../position-table'
import type { Evaluator } from '../heuristics/evaluator'
import type { Policy } from '../heuristics/policy'
import type { SearchSpace } from '../search-space'

/** Where a search files nodes: the moves still to be tried from them. */
export interface Cell {
  queue: Heap
}

/** What a queue entry holds, unless it is the number of the advisor that chose its move. */
const UNADVISED = 14
const MORE_MOVES = 15

const FIRST_BATCH = 6
const LATER_BATCH = 16
const MOST_WEIGHT = 2 ** 15 - 1

/**
 * A best-first search over macro moves. A position can have hundreds, so only its best few are queued, with a marker
 * that lists the next few when its turn comes. The costly checks of a child wait until it is taken from the queue.
 */
export abstract class MacroSearch<OwnCell extends Cell> {
  /** The most promising node so far, and its score: less is better. */
  bestNode = NO_NODE
  bestScore = Infinity
  /** The node whose moves are listed. */
  protected assessed = NO_NODE
  private readonly seen: BitSet
  private readonly picks = new Int32Array(LATER_BATCH + 1)
  private readonly pickPriorities = new Float64Array(LATER_BATCH + 1)

  constructor(
    readonly space: SearchSpace,
    protected readonly evaluator: Evaluator,
    protected readonly policy: Policy | undefined,
  ) {
    this.seen = new BitSet(space.direction.level.meter.memory)
  }

  /** The cell whose turn it is, or nothing if every queue is empty. */
  protected abstract nextCell(): OwnCell | undefined
  /** Chooses the cell of the node on the board, and reports its score to `noteScore`. */
  protected abstract file(node: number, parentCell: OwnCell | undefined): OwnCell
  /** What a listed move adds to the weight of its line. */
  protected abstract cost(move: number, cell: OwnCell): number
  protected abstract priority(move: number, weight: number, cell: OwnCell): number
  /** The part of a move's weight that the moves after it start from. By default it is all. */
  protected carried?(weight: number): number
  /** Queues the choices of a set of advisors, passing over moves whose priority is not above `after`. */
  protected advise?(node: number, weight: number, cell: OwnCell, advisors: number, after: number): void

  start(nodes: readonly number[] = this.space.roots): this {
    for (const node of nodes) {
      this.space.load(node)
      if (this.seen.add(node)) this.expand(node, 0, undefined)
    }
    return this
  }

  /** Tries one move. Returns false when there is none left. */
  step(): boolean {
    const cell = this.nextCell()
    if (!cell) return false
    const parent = cell.queue.pop()
    const { priority, detail } = cell.queue
    const high = Math.floor(detail / 2 ** 32)
    const squares = detail - high * 2 ** 32
    const kind = (high >> 2) & 15
    const weight = high >> 6
    if (kind === MORE_MOVES) {
      this.space.load(parent)
      this.assess(parent)
      this.queueBatch(parent, weight, cell, priority, LATER_BATCH)
      return true
    }
    const node = this.space.enter(parent, squares & 0xffff, squares >>> 16, high & 3)
    if (node !== NO_NODE) {
      if (this.seen.add(node)) this.expand(node, this.carried?.(weight) ?? weight, cell)
    } else if (kind !== UNADVISED) {
      // The advice led to a deadlock, so its advisor may choose again.
      this.space.load(parent)
      this.assess(parent)
      this.advise?.(parent, weight, cell, 1 << kind, priority)
    }
    return true
  }

  protected noteScore(node: number, score: number): void {
    if (score >= this.bestScore) return
    this.bestScore = score
    this.bestNode = node
  }

  protected queueMove(
    node: number,
    move: number,
    weight: number,
    cell: OwnCell,
    priority: number,
    kind: number = UNADVISED,
  ): void {
    const { from, to, side } = this.space.moves
    const high = Math.min(weight, MOST_WEIGHT) * 64 + kind * 4 + side[move]
    cell.queue.push(priority, node, high * 2 ** 32 + to[move] * 2 ** 16 + from[move])
  }

  private assess(node: number): void {
    this.assessed = node
    this.space.listMoves()
    this.evaluator.assess(this.space.features)
    this.policy?.scoreMoves(node)
  }

  private expand(node: number, weight: number, parentCell: OwnCell | undefined): void {
    const { space } = this
    this.assess(node)
    const cell = this.file(node, parentCell)
    for (let move = 0; move < space.moves.count; move++) {
      if (space.mayMeet(move)) this.queueMove(node, move, weight, cell, -1)
    }
    this.advise?.(node, weight, cell, -1, -Infinity)
    this.queueBatch(node, weight, cell, -Infinity, FIRST_BATCH)
    const { lead } = this.evaluator
    if (!lead) return
    // Corral pruning may have left it out of the list.
    space.moves.generateFor(lead.from)
    const move = space.moves.indexOf(lead.from, lead.to, lead.side)
    if (move >= 0) this.queueMove(node, move, weight, cell, 0)
  }

  /** Queues the best `size` moves whose priority is at least `least`. */
  private queueBatch(node: number, weight: number, cell: OwnCell, least: number, size: number): void {
    const { picks, pickPriorities } = this
    const { moves, direction } = this.space
    let count = 0
    for (let move = 0; move < moves.count; move++) {
      const priority = this.priority(move, weight + this.cost(move, cell), cell)
      if (priority < least || (count > size && priority >= pickPriorities[size])) continue
      let at = count > size ? size : count++
      for (; at > 0 && pickPriorities[at - 1] > priority; at--) {
        picks[at] = picks[at - 1]
        pickPriorities[at] = pickPriorities[at - 1]
      }
      picks[at] = move
      pickPriorities[at] = priority
    }
    for (let i = 0; i < Math.min(count, size); i++) {
      this.queueMove(node, picks[i], weight + this.cost(picks[i], cell), cell, pickPriorities[i])
    }
    if (count > size && pickPriorities[size] > least) {
      this.queueMove(node, picks[size], weight, cell, pickPriorities[size], MORE_MOVES)
    }
    direction.level.meter.spend(4 * moves.count + 50)
  }
}
