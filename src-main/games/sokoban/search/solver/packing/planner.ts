import type { Random } from '../../../../lib/random'
import { Board } from '../../../board/board'
import type { SearchDirection } from '../../../board/search-direction'
import { NO_NODE } from '../../position-table'
import { Fess } from '../algorithms/fess'
import { stagesOf, type Step } from '../heuristics/plan'
import { Shortfall } from '../heuristics/shortfall'
import { untilStalled } from '../strategies/strategy'
import { packingOrder } from './packing-order'
import { Unpacking, type UnpackingStyle } from './unpacking'

/** How many plans are kept of each kind, and how many are checked for boxes that must pass through. */
const MOST_KEPT = 40
const MOST_CHECKED = 6

const PLAIN_EXITS = ['once', 'once', 'endless', 'endless', 'homes'] as const
const PASSING_EXITS = ['once', 'endless', 'endless', 'endless', 'endless', 'homes'] as const

/** Finds orders in which to fill the targets of a direction, and keeps those that are whole. */
export class Planner {
  private readonly plainPlans: Step[][] = []
  private readonly passingPlans: Step[][] = []
  /** Sets of boxes for which some plan shuts the way too soon, so that they must pass through the targets and wait. */
  private readonly passingSets: number[][] = []

  constructor(
    private readonly direction: SearchDirection,
    private readonly reverse: SearchDirection,
  ) {}

  /** A plan in a style drawn at random. One that is not whole is seldom worth following, if a whole one is known. */
  *plan(random: Random, stallLimit: number): Generator<void, Step[] | undefined, void> {
    const { direction, passingSets } = this
    // Boxes that all start on targets have no order to be put in.
    if (direction.sources.every((square) => direction.isTarget[square])) return undefined
    const passing = passingSets.length > 0 && random.below(3) > 0 ? random.pick(passingSets) : undefined
    const kept = passing ? this.passingPlans : this.plainPlans
    if (kept.length > 0 && random.below(3) === 0) return random.pick(kept)

    const homeRadius = random.pick([0, 0, 2, 5, 9])
    const { steps, isWhole } = yield* this.unpack(passing ? stallLimit : stallLimit / 2, {
      exits: random.pick(passing ? PASSING_EXITS : PLAIN_EXITS),
      isExit: (square) => (passing ? passing.includes(square) : direction.nearness[square] > homeRadius),
      exitOrder: random.pick(['far', 'near', 'any'] as const),
      regionCost: random.pick([0, 1, 3]),
      random,
    })
    if (steps && isWhole) {
      if (!passing && kept.length < MOST_CHECKED) this.findPassingBoxes(steps)
      if (kept.push(steps) > MOST_KEPT) kept.shift()
      return steps
    }
    if (kept.length > 0 && (passing || random.below(6) > 0)) return random.pick(kept)
    return passing ? undefined : steps
  }

  /** Whether this is a whole plan for boxes that must pass through the targets. */
  isPassing(steps: Step[]): boolean {
    return this.passingPlans.includes(steps)
  }

  /** Unpacks the targets as far as `stallLimit` allows, and returns the way back as steps. */
  private *unpack(
    stallLimit: number,
    style: UnpackingStyle,
  ): Generator<void, { steps?: Step[]; isWhole: boolean }, void> {
    const { random } = style
    const space = new Unpacking(this.reverse, this.direction, style)
    const search = new Fess(space, space, undefined, {
      outOfPlanFirst: false,
      lastFeature: random.pick(['closedLoops', 'gap'] as const),
      keepsWorseCells: random.below(2) === 0,
      moveCost: 1,
      repeatCost: random.pick([1, 6, 6]),
      commonCost: random.pick([0, 2]),
      penaltyCost: 0,
      carriedShare: random.pick([1, 1, 0.5, 0]),
    }).start()
    const unpacking = untilStalled(this.direction.level.meter, [search], stallLimit)
    while (!space.isFinished && !unpacking.next().done) yield
    const steps = search.bestNode === NO_NODE ? undefined : packingOrder(space, search.bestNode)
    return { steps, isWhole: space.isFinished }
  }

  private findPassingBoxes(steps: Step[]): void {
    const { direction } = this
    const { level, sources } = direction
    const stages = stagesOf(direction, steps)
    const board = new Board(level)
    board.load(level.setOf(sources))
    const spare = Shortfall.of(direction, steps, stages)?.spareBoxes(board, stages[stages.length - 1]) ?? []
    const passing = spare.filter((box) => !direction.isTarget[box])
    if (passing.length > 1 && passing.length < sources.length) this.passingSets.push(passing)
  }
}
