import { Heap } from '../../../../lib/heap'
import type { Evaluator } from '../heuristics/evaluator'
import { NAT, type Policy } from '../heuristics/policy'
import type { SearchSpace } from '../search-space'
import { MacroSearch, type Cell } from './macro-search'

/** What one of each adds to a move's priority. All but the last two are whole numbers. */
export interface GreedyStyle {
  distance: number
  remaining: number
  outOfPlan: number
  hotspots: number
  regions: number
  closedLoops: number
  /** For each nat of the policy's penalty for the move. */
  penalty: number
  /** For each doubling of the positions of equal score that had a box where the move ends. */
  repeat: number
}

/** Scores this far apart share their counts of repeats. */
const SCORE_CLASSES = 256
/** Among equals the newest node goes first, and its moves in their order. */
const TIE_UNIT = 2 ** -30

/** Always tries the move whose result looks best, but raises the cost of squares tried often with no gain. */
export class Greedy extends MacroSearch<Cell> {
  private readonly cell: Cell
  private readonly repeats: Uint8Array

  constructor(
    space: SearchSpace,
    evaluator: Evaluator,
    protected override readonly policy: Policy,
    private readonly style: GreedyStyle,
  ) {
    super(space, evaluator, policy)
    const { meter, size } = space.direction.level
    this.cell = { queue: new Heap(meter.memory) }
    this.repeats = meter.memory.allocate(Uint8Array, SCORE_CLASSES * size)
  }

  protected nextCell(): Cell | undefined {
    return this.cell.queue.size > 0 ? this.cell : undefined
  }

  protected file(node: number): Cell {
    const { repeats } = this
    const { board, moves } = this.space
    const score = this.score(moves.count, moves.regionsBefore, moves.closedLoopsBefore)
    this.noteScore(node, score)
    for (let i = 0; i < board.count; i++) {
      const at = this.repeatsAt(score, board.boxes[i])
      if (repeats[at] < 255) repeats[at]++
    }
    return this.cell
  }

  protected cost(): number {
    return 0
  }

  protected priority(move: number): number {
    const { style } = this
    const { moves } = this.space
    const score = this.score(move, moves.regions[move], moves.closedLoops[move])
    const doublings = 32 - Math.clz32(this.repeats[this.repeatsAt(score, moves.to[move])])
    const penalty = this.policy.penalties[move] / NAT
    return score + style.penalty * penalty + style.repeat * doublings + (move - this.assessed) * TIE_UNIT
  }

  private repeatsAt(score: number, square: number): number {
    return (score & (SCORE_CLASSES - 1)) * this.space.direction.level.size + square
  }

  private score(move: number, regions: number, closedLoops: number): number {
    const { style } = this
    const { features } = this.space
    return (
      style.distance * features.distance[move] +
      style.remaining * features.remaining[move] +
      style.outOfPlan * features.outOfPlan[move] +
      style.hotspots * features.hotspots[move] +
      style.regions * regions +
      style.closedLoops * closedLoops
    )
  }
}
