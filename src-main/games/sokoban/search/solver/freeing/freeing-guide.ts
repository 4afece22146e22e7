import { lowestBit } from '../../../../lib/bits'
import { Memory } from '../../../../lib/memory'
import type { Random } from '../../../../lib/random'
import type { SearchDirection } from '../../../board/search-direction'
import { NO_NODE } from '../../position-table'
import { Fess, type FessStyle } from '../algorithms/fess'
import type { Evaluator, Features } from '../heuristics/evaluator'
import type { Hotspots } from '../heuristics/hotspots'
import { Policy } from '../heuristics/policy'
import { StuckBoxes } from '../heuristics/stuck-boxes'
import { Traits } from '../heuristics/traits'
import type { MacroMove } from '../solution/macro-moves'
import { untilStalled, type Strategy } from '../strategies/strategy'
import { FreeingSpace } from './freeing-space'

/** The first move of a known way to free a set of stuck boxes. */
export interface Lead extends MacroMove {
  /** Where the player stands to begin it. */
  start: number
  /** The moves until one of the boxes is free. */
  moves: number
}

type Boxes = Pick<StuckBoxes, 'squares' | 'count' | 'board'>

/** Past this many sets of boxes, the ways to free them are forgotten. */
const MOST_LEADS = 50_000

/** Finds ways to free stuck boxes, with every other box off the board, and remembers them. */
export class FreeingGuide implements Evaluator {
  /** The boxes that the guide's methods are about. */
  readonly stuck: StuckBoxes
  private readonly space: FreeingSpace
  private readonly policy: Policy
  /** By the hash of the boxes. A wrong lead costs only time. */
  private readonly leads = new Map<number, Lead[]>()
  /** A node of the current search from which the rest is known. */
  private end = NO_NODE

  constructor(
    direction: SearchDirection,
    private readonly hotspots: Hotspots | undefined,
  ) {
    this.stuck = new StuckBoxes(direction)
    this.space = new FreeingSpace(direction)
    this.policy = new Policy(this.space, new Traits(this.space), direction.pulls ? 'backward' : 'plan')
  }

  leadFor({ squares, count, board }: Boxes = this.stuck): Lead | undefined {
    let key = 0
    for (let i = 0; i < count; i++) key ^= board.level.keys[squares[i]]
    return this.leads.get(key)?.find(({ start }) => board.reaches(start))
  }

  /** Looks for a way to free them all, until `stallLimit` work has got no further. Only one search may be under way. */
  *search(random: Random, stallLimit: number): Strategy {
    const { squares, count, board } = this.stuck
    const { space } = this
    const { meter } = board.level
    space.table.clear()
    const root = space.nodeOf(squares.subarray(0, count), board.player)
    if (root === NO_NODE || space.board.count < count) return
    const style: FessStyle = {
      outOfPlanFirst: false,
      lastFeature: random.pick(['gap', 'gap', 'gap', 'none'] as const),
      keepsWorseCells: random.below(2) === 0,
      moveCost: 1,
      repeatCost: random.pick([1, 1, 4]),
      commonCost: random.pick([0, 2, 5]),
      penaltyCost: random.pick([3, 4]),
      carriedShare: random.pick([0, 0.5]),
    }
    this.end = NO_NODE
    const searching = untilStalled(meter, [new Fess(space, this, this.policy, style).start([root])], stallLimit)
    while (this.end === NO_NODE && !searching.next().done) yield
    if (this.end !== NO_NODE) this.remember(space.table.lineTo(this.end))
  }

  /** The same, all at once. */
  searchNow(random: Random, stallLimit: number): void {
    const { meter } = this.stuck.board.level
    const memory = new Memory(meter)
    try {
      meter.charging(memory, () => Array.from(this.search(random, stallLimit)))
    } finally {
      memory.releaseAll()
    }
  }

  assess({ remaining, outOfPlan, hotspots, distance }: Features): void {
    const { board, moves, table } = this.space
    if (board.count === 0 || this.leadHere()) this.end = table.find(board)
    remaining.fill(board.count, 0, moves.count + 1)
    for (const unused of [outOfPlan, hotspots, distance]) unused.fill(0, 0, moves.count + 1)
    this.hotspots?.assess(board, moves, hotspots)
  }

  nearness(): ArrayLike<number> {
    return this.space.direction.nearness
  }

  private leadHere(): Lead | undefined {
    const { board } = this.space
    return this.leadFor({ squares: board.boxes, count: board.count, board })
  }

  private remember(line: number[]): void {
    const { space, leads } = this
    const { board, moves, table } = space
    if (leads.size > MOST_LEADS) leads.clear()
    space.load(line[line.length - 1])
    let left = this.leadHere()?.moves ?? 0
    for (let i = line.length - 1; i > 0; i--) {
      const [from, to] = [table.from(line[i]), table.to(line[i])]
      const { count } = board
      let sides = board.reachedSides(to)
      space.load(line[i - 1])
      left = board.count > count ? 1 : left + 1
      moves.generateFor(from)
      let move = -1
      for (; move < 0 && sides !== 0; sides &= sides - 1) move = moves.indexOf(from, to, lowestBit(sides))
      if (move < 0) continue
      const side = moves.side[move]
      while (moves.previous[move] >= 0) move = moves.previous[move]
      const lead = { from, to, side, start: from + board.level.steps[moves.side[move]], moves: left }
      leads.set(board.key, [...(leads.get(board.key) ?? []), lead])
    }
  }
}
