import {
  bestFor,
  isBetter,
  isMetric,
  measuresOf,
  type Measures,
  type Objective,
  type PushRange,
} from '@shared/games/sokoban/measures'
import type { Search } from '../../../contract'
import { Level } from '../../board/level'
import type { Position } from '../../rules/position'
import { canFinish } from '../../rules/reverse'
import { applyMoves } from '../../rules/rules'
import { ExactSearch } from '../optimal/exact-search'
import { checkedSolution, type Solution } from '../solution'
import { BeamContext } from './beam-context'
import { BeamSearch } from './beam-search'
import { drawSettings, MAX_SEGMENT, SCHEDULES, widestBeam } from './beam-settings'
import { crossover } from './crossover'
import { costByMeasures, costWithRandomTies } from './push-costs'
import { routeOfLurd, type Route } from './route'
import { Scope } from './scope'
import { Segment } from './segment'
import { drawExtent, largestVicinity, Vicinity } from './vicinity'
import { VicinitySearch } from './vicinity-search'

export type Resources = Pick<Search, 'shouldStop' | 'progress' | 'memoryBytes' | 'random'>

export interface OptimiseOptions {
  /** More solutions, whose vicinities are searched together with the first one's. */
  others?: string[]
  /** Only these pushes of the first solution may change, and the walks before, between and straight after them. */
  range?: PushRange
  /** Starts no round after examining this many positions. */
  positions?: number
  /** Hears of each better solution. */
  onBetter?: (lurd: string) => void
  /** Gives a new solution from another thread, if there is one. */
  receive?: () => string | undefined
}

type Measured = Measures & { lurd: string }

/** Once the objective is proven least, the other measures get until this many rounds running have gained nothing. */
const ROUNDS_AFTER_PROOF = 2
/** A proof gets more of the work with each round that gains nothing, and half after this many. */
const ROUNDS_TO_HALF = 8
const PROOF_MEMORY_SHARE = 0.25
/** The first vicinity has this many arrangements for each box and push, and it widens whenever it gains nothing. */
const FIRST_VICINITY = 2
const VICINITY_GROWTH = 1.6

/** Improves a solution until told to stop, or until nothing better exists. The result is never worse. */
export function optimise(
  start: Position,
  solution: Solution,
  objective: Objective,
  resources: Resources,
  options: OptimiseOptions = {},
): Solution {
  return new Optimiser(start, solution, objective, resources, options).run()
}

class Optimiser {
  private readonly context: BeamContext
  private readonly scope: Scope
  private readonly others: Route[]
  private readonly shouldStop = (): boolean => {
    this.resources.progress(this.positions)
    return this.resources.shouldStop()
  }
  private best: Measured
  /** What the next search starts from. It ties with the best in the objective. */
  private route: Route
  /** Whether nothing within the scope is better by the objective. */
  private proven: boolean
  private beam: number
  private vicinitySize: number
  private exact?: ExactSearch

  constructor(
    private readonly start: Position,
    { lurd, proven }: Solution,
    private readonly objective: Objective,
    private readonly resources: Resources,
    private readonly options: OptimiseOptions,
  ) {
    const level = new Level(start)
    const given = [lurd, ...(options.others ?? [])].map((moves) => this.measured(moves))
    this.context = new BeamContext(level)
    this.best = options.range ? given[0] : bestFor(given, objective)!
    this.scope = new Scope(start, this.best.lurd, options.range)
    this.route = routeOfLurd(level, this.best.lurd)
    this.others = given.length > 1 ? given.map((other) => routeOfLurd(level, other.lurd)) : []
    this.proven = proven
    this.beam = SCHEDULES[objective].firstBeam
    this.vicinitySize = FIRST_VICINITY * level.boxes.length
  }

  run(): Solution {
    const { objective, scope } = this
    const { positions = Infinity } = this.options
    // Spelling the pushes out again takes the shortest walk to each.
    this.offer(routeOfLurd(this.context.level, scope.spell(this.route)))
    for (let idleRounds = 0; this.positions < positions && !this.shouldStop();) {
      const [before, positionsBefore] = [this.best, this.positions]
      this.searchOneRound()
      idleRounds = isLonger(before, this.best, objective) ? 0 : idleRounds + 1
      if (this.proven && idleRounds >= ROUNDS_AFTER_PROOF) break
      if (this.proven || this.best[objective] < before[objective]) continue
      this.tryToProve((this.positions - positionsBefore) * Math.min(1, (idleRounds + 1) / ROUNDS_TO_HALF))
    }
    return { lurd: this.best.lurd, proven: this.proven && scope.isWhole }
  }

  private get positions(): number {
    return this.context.positions + (this.exact?.positions ?? 0)
  }

  private get searchBytes(): number {
    return this.resources.memoryBytes * (1 - PROOF_MEMORY_SHARE)
  }

  private searchOneRound(): void {
    const { context, objective, resources } = this
    const { styles, growth } = SCHEDULES[objective]
    if (this.others.length > 0 || !isMetric(objective)) this.searchVicinity()
    for (const style of styles) {
      this.takeReceived()
      const before = this.best[objective]
      const widest = widestBeam(context, this.best.pushes, this.searchBytes)
      const settings = drawSettings(context, style, Math.min(this.beam, widest), resources.random)
      this.offer(this.bySegments((segment) => new BeamSearch(context, segment, settings).run(this.shouldStop)))
      if (this.best[objective] === before) this.beam *= growth
    }
  }

  /** Searches the union of the vicinities of the route and of the solutions given. */
  private searchVicinity(): void {
    if (this.shouldStop()) return
    const { context, objective, others, searchBytes, shouldStop } = this
    const { random } = this.resources
    const before = this.best[objective]
    const hasRandomTies = !isMetric(objective) && !this.proven
    const cost = (hasRandomTies ? costWithRandomTies : costByMeasures)(context.level, objective, random)
    const found = this.bySegments((segment) => {
      const segments = [segment, ...others.map((other) => segment.counterpartIn(other))]
      const arrangements = segments.reduce((total, { pushes }) => total + pushes.length + 1, 0)
      const size = Math.min(this.vicinitySize, largestVicinity(arrangements, searchBytes))
      const vicinity = new Vicinity(context, drawExtent(context, size, random), segments, shouldStop)
      return new VicinitySearch(context, segment, cost, searchBytes / 2, vicinity).run(shouldStop)
    })
    this.offer(found)
    if (this.best[objective] === before) this.vicinitySize *= VICINITY_GROWTH
  }

  /** Works from the end, so that a shortened segment does not move those still to come. */
  private bySegments(search: (segment: Segment) => Route): Route {
    const { context, scope } = this
    let { route } = this
    for (let to = scope.endIn(route); to > scope.from && !this.shouldStop();) {
      const isLast = to - scope.from <= MAX_SEGMENT
      const from = isLast ? scope.from : to - MAX_SEGMENT + this.resources.random.below(MAX_SEGMENT / 2)
      route = search(new Segment(context, route, from, to))
      to = from
    }
    return route
  }

  private takeReceived(): void {
    const { context, objective } = this
    const received = this.options.receive?.()
    if (!received) return
    const route = routeOfLurd(context.level, received)
    const canCross = isMetric(objective) && this.scope.isWhole
    this.offer(canCross ? crossover(context.level, this.route, route, objective) : route)
  }

  /** On a small level this ends the work early, with the best solution that there is. */
  private tryToProve(positions: number): void {
    if (this.shouldStop()) return
    const { context, objective, scope, route } = this
    const memoryBytes = this.resources.memoryBytes * PROOF_MEMORY_SHARE
    const limit = this.positions + positions
    const shouldStop = (): boolean => this.positions >= limit || this.shouldStop()
    if (isMetric(objective) && scope.isWhole) {
      this.exact ??= ExactSearch.of(this.start, objective, memoryBytes)
      const result = this.exact?.run(this.best[objective], shouldStop)
      this.proven = result !== undefined && result.outcome !== 'timeout'
      if (result?.outcome === 'solved') this.offer(routeOfLurd(context.level, result.lurd))
    } else if (scope.endIn(route) - scope.from <= MAX_SEGMENT) {
      const segment = new Segment(context, route, scope.from, scope.endIn(route))
      const search = new VicinitySearch(context, segment, costByMeasures(context.level, objective), memoryBytes)
      this.offer(search.run(shouldStop))
      this.proven = search.isComplete
    }
  }

  private offer(route: Route): void {
    const { start, objective } = this
    const found = this.measured(this.scope.spell(route))
    // The searches know nothing of a finish.
    if (start.finish !== undefined && !canFinish(applyMoves(start, found.lurd))) return
    const isAsGood = isMetric(objective)
      ? !isLonger(found, this.best, objective)
      : found[objective] <= this.best[objective]
    if (isAsGood) this.route = route
    if (!isBetter(found, this.best, objective)) return
    this.best = found
    this.options.onBetter?.(found.lurd)
  }

  private measured(moves: string): Measured {
    const lurd = checkedSolution(this.start, moves)
    return { lurd, ...measuresOf(lurd) }
  }
}

/** By the objective, moves and pushes alone. */
function isLonger(one: Measures, other: Measures, objective: Objective): boolean {
  return (one[objective] - other[objective] || one.moves - other.moves || one.pushes - other.pushes) > 0
}
