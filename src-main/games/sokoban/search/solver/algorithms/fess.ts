import { lowestBit } from '../../../../lib/bits'
import { Heap } from '../../../../lib/heap'
import { FREE } from '../../../board/board'
import { UNREACHABLE } from '../../../board/lone-box'
import { NO_NODE } from '../../position-table'
import type { Evaluator } from '../heuristics/evaluator'
import { NAT, type Policy } from '../heuristics/policy'
import type { SearchSpace } from '../search-space'
import { MacroSearch, type Cell } from './macro-search'

export interface FessStyle {
  /** Whether fewer out-of-plan boxes count for more than progress does. */
  outOfPlanFirst: boolean
  /** What tells cells apart after the other features. The `gap` is how near any box can get to where one is needed. */
  lastFeature: 'none' | 'closedLoops' | 'hotspots' | 'gap'
  /** Whether a node that is worse than its parent only in regions and that last feature gets a cell of its own. */
  keepsWorseCells: boolean
  /** The weight of any move that no advisor chose, and what it adds if it ends on a square already tried in its cell. */
  moveCost: number
  repeatCost: number
  /** What it adds for each doubling of the positions in its cell that share the rarest fact about its result. */
  commonCost: number
  /** What it adds for each nat of the policy's penalty. */
  penaltyCost: number
  /** How much of a move's weight is passed on to the moves after it. */
  carriedShare: number
}

interface FeatureCell extends Cell {
  /** Orders cells by their features: less is better. */
  rank: number
  remaining: number
  outOfPlan: number
  regions: number
  isTried: Uint8Array
  /** The positions filed here, and by square those that had a box on it. */
  positions: number
  boxCounts: Int32Array
}

/** Each advisor favours the moves that improve one feature and spoil none that matters more. */
const PACKING_ADVISOR = 1 << 0
const OUT_OF_PLAN_ADVISOR = 1 << 1
const CONNECTIVITY_ADVISOR = 1 << 2
const LOOP_ADVISOR = 1 << 3
const HOTSPOT_ADVISOR = 1 << 4
const ADVISOR_COUNT = 5

/** Moves tried in a cell at each visit. Staying a while keeps the board's changes small. */
const VISIT_LENGTH = 4
/** The features of a child, which break ties between equal weights, fit below this. */
const WEIGHT_UNIT = 2 ** 38
/** The part of a cell's rank that is its regions and its last feature fits below this. */
const FREEDOM_RANKS = 2 ** 14

function clamp(value: number, limit: number): number {
  return value < 0 ? 0 : value >= limit ? limit - 1 : value
}

/**
 * Feature-space search (FESS). Nodes are filed in cells by the best features on their path, and the cells take turns, so
 * no single dead end can use up the time. Within a cell the lightest line goes first; advised moves weigh nothing.
 */
export class Fess extends MacroSearch<FeatureCell> {
  private readonly cells: FeatureCell[] = []
  private readonly cellOfRank = new Map<number, FeatureCell>()
  private current: FeatureCell | undefined
  private turn = 0
  private rotation = 0
  /** The count of the rarest fact about a node's own position, and which node that is. */
  private rarest = 0
  private rarestOf = NO_NODE
  private readonly advice = new Int32Array(ADVISOR_COUNT)
  private readonly advicePriorities = new Float64Array(ADVISOR_COUNT)

  constructor(
    space: SearchSpace,
    evaluator: Evaluator,
    policy: Policy | undefined,
    private readonly style: FessStyle,
  ) {
    super(space, evaluator, policy)
  }

  protected nextCell(): FeatureCell | undefined {
    const { cells } = this
    if (++this.turn % VISIT_LENGTH === 0) {
      // Every second visit goes to the best cell.
      this.current = this.turn % (2 * VISIT_LENGTH) === 0 ? this.cellOfRank.get(this.bestScore) : undefined
    }
    for (let tries = 0; !this.current?.queue.size; tries++) {
      if (tries === cells.length) return undefined
      this.rotation = (this.rotation + 1) % cells.length
      this.current = cells[this.rotation]
    }
    return this.current
  }

  protected file(node: number, parentCell: FeatureCell | undefined): FeatureCell {
    const { style } = this
    const { board, moves, features, direction, table } = this.space
    const remaining = features.remaining[moves.count]
    const outOfPlan = features.outOfPlan[moves.count]
    const regions = moves.regionsBefore
    const progress = style.outOfPlanFirst ? outOfPlan * 2 ** 12 + remaining : remaining * 2 ** 10 + outOfPlan
    const freedom = clamp(regions, 256) * 64 + clamp(this.lastFeature(), 64)
    const rank = ((this.evaluator.stuckness?.() ?? 0) * 2 ** 22 + progress) * FREEDOM_RANKS + freedom
    const isSetback = parentCell && rank - parentCell.rank >= (style.keepsWorseCells ? FREEDOM_RANKS / 2 : 0)
    let cell = isSetback ? parentCell : this.cellOfRank.get(rank)
    if (!cell) {
      const { level } = direction
      const boxCounts = level.meter.memory.allocate(Int32Array, style.commonCost > 0 ? level.size : 0)
      const counts = { isTried: level.flags([]), positions: 0, boxCounts }
      cell = { rank, remaining, outOfPlan, regions, queue: new Heap(level.meter.memory), ...counts }
      this.cellOfRank.set(rank, cell)
      this.cells.push(cell)
      this.noteScore(node, rank)
    }
    if (parentCell) parentCell.isTried[table.to(node)] = 1
    cell.positions++
    for (let i = 0; i < board.count && style.commonCost > 0; i++) cell.boxCounts[board.boxes[i]]++
    return cell
  }

  protected cost(move: number, cell: FeatureCell): number {
    const { policy, style } = this
    const repeat = cell.isTried[this.space.moves.to[move]] * style.repeatCost
    const common = style.commonCost && style.commonCost * (32 - Math.clz32(this.rarestAfter(move, cell)))
    return style.moveCost + repeat + common + (policy ? ((policy.penalties[move] * style.penaltyCost) / NAT) | 0 : 0)
  }

  protected override carried(weight: number): number {
    return Math.floor(weight * this.style.carriedShare)
  }

  protected priority(move: number, weight: number, cell: FeatureCell): number {
    const { moves, features } = this.space
    const remaining = clamp(features.remaining[move] - cell.remaining + 8, 32)
    const outOfPlan = clamp(features.outOfPlan[move] - cell.outOfPlan + 4, 16)
    const progress = this.style.outOfPlanFirst ? outOfPlan * 32 + remaining : remaining * 16 + outOfPlan
    const regions = clamp(moves.regions[move] - cell.regions + 4, 16)
    const freedom = (regions * 16 + clamp(moves.closedLoops[move], 16)) * 32 + clamp(features.hotspots[move], 32)
    // A box that is brought into the plan goes as far as it can, which leaves room for the next.
    const length = outOfPlan < 4 ? 15 - clamp(moves.length[move] >> 2, 16) : clamp(moves.length[move], 16)
    const nearness = clamp(features.distance[move], 4096) * 16 + length
    return weight * WEIGHT_UNIT + (progress * 2 ** 13 + freedom) * 2 ** 16 + nearness
  }

  protected override advise(node: number, weight: number, cell: FeatureCell, advisors: number, after: number): void {
    const { advice, advicePriorities } = this
    advice.fill(-1)
    for (let move = 0; move < this.space.moves.count; move++) {
      let inFavour = this.advisorsFor(move) & advisors
      if (inFavour === 0) continue
      const priority = this.priority(move, weight, cell)
      for (; inFavour !== 0 && priority > after; inFavour &= inFavour - 1) {
        const advisor = lowestBit(inFavour)
        if (advice[advisor] >= 0 && priority >= advicePriorities[advisor]) continue
        advice[advisor] = move
        advicePriorities[advisor] = priority
      }
    }
    for (let advisor = 0; advisor < ADVISOR_COUNT; advisor++) {
      const move = advice[advisor]
      if (move < 0 || advice.indexOf(move) < advisor) continue
      this.queueMove(node, move, weight, cell, advicePriorities[advisor], advisor)
    }
  }

  private lastFeature(): number {
    const { moves, features } = this.space
    const { lastFeature } = this.style
    if (lastFeature === 'closedLoops') return moves.closedLoopsBefore
    if (lastFeature === 'hotspots') return features.hotspots[moves.count]
    if (lastFeature === 'none') return 0
    const nearness = this.evaluator.nearness()
    let gap = UNREACHABLE
    for (let move = 0; move < moves.count; move++) {
      if (nearness[moves.from[move]] > 0) gap = Math.min(gap, nearness[moves.to[move]])
    }
    return gap
  }

  /** Of the facts that a square has a box or has lost one, the fewest positions in the cell that share any. */
  private rarestAfter(move: number, { positions, boxCounts }: FeatureCell): number {
    const { board, moves, direction } = this.space
    if (this.rarestOf !== this.assessed) {
      this.rarestOf = this.assessed
      this.rarest = positions
      for (let i = 0; i < board.count; i++) this.rarest = Math.min(this.rarest, boxCounts[board.boxes[i]])
      for (const source of direction.sources) {
        if (board.cells[source] === FREE) this.rarest = Math.min(this.rarest, positions - boxCounts[source])
      }
    }
    return Math.min(this.rarest, boxCounts[moves.to[move]], positions - boxCounts[moves.from[move]])
  }

  private advisorsFor(move: number): number {
    const { moves, features } = this.space
    const { remaining, outOfPlan, hotspots } = features
    const now = moves.count
    const unpacks = remaining[move] > remaining[now]
    let inFavour = outOfPlan[move] < outOfPlan[now] && (!unpacks || this.style.outOfPlanFirst) ? OUT_OF_PLAN_ADVISOR : 0
    if (unpacks || outOfPlan[move] > outOfPlan[now]) return inFavour
    if (remaining[move] < remaining[now]) inFavour |= PACKING_ADVISOR
    if (moves.regions[move] < moves.regionsBefore) inFavour |= CONNECTIVITY_ADVISOR
    if (moves.regions[move] > moves.regionsBefore) return inFavour
    if (moves.closedLoops[move] < moves.closedLoopsBefore) inFavour |= LOOP_ADVISOR
    return hotspots[move] < hotspots[now] ? inFavour | HOTSPOT_ADVISOR : inFavour
  }
}
