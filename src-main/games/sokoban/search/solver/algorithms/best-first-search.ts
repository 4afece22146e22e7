import type { Assignment } from '../../../../lib/assignment'
import { BitSet } from '../../../../lib/bit-set'
import { Heap } from '../../../../lib/heap'
import { NO_NODE } from '../../position-table'
import { estimateAfter } from '../heuristics/distance-estimate'
import type { SearchSpace } from '../search-space'

/** Among equals the oldest node goes first. */
const TIE_UNIT = 2 ** -30

/** Searches best first by single pushes or pulls. It skips no move, so if it runs out there is no solution. */
export class BestFirstSearch {
  private readonly open: Heap
  private readonly seen: BitSet

  /** Each region of floor counts against a position as `regionCost` pushes would. */
  constructor(
    private readonly space: SearchSpace,
    private readonly assignment: Assignment,
    private readonly regionCost: number,
  ) {
    const { memory } = space.direction.level.meter
    this.open = new Heap(memory)
    this.seen = new BitSet(memory)
    for (const root of space.roots) {
      space.load(root)
      this.expand(root)
    }
  }

  /** Tries one move. Returns false when there is none left. */
  step(): boolean {
    const { open, space } = this
    if (open.size === 0) return false
    const parent = open.pop()
    const from = open.detail >> 2
    const side = open.detail & 3
    const node = space.enter(parent, from, from + space.direction.boxSteps[side], side)
    if (node !== NO_NODE) this.expand(node)
    return true
  }

  /** Whether the search needs a node to be kept. */
  hasMet(node: number): boolean {
    return this.seen.has(node)
  }

  renumber(numberOf: (node: number) => number): void {
    this.open.mapItems(numberOf)
    this.seen.lower(numberOf)
  }

  private expand(node: number): void {
    if (!this.seen.add(node)) return
    const { assignment, space } = this
    const { moves } = space
    space.listMoves(1)
    assignment.solve(space.board.boxes)
    for (let move = 0; move < moves.count; move++) {
      const from = moves.from[move]
      const score = estimateAfter(assignment, from, moves.to[move]) + this.regionCost * moves.regions[move]
      this.open.push(space.mayMeet(move) ? -1 : score + node * TIE_UNIT, node, from * 4 + moves.side[move])
    }
  }
}
