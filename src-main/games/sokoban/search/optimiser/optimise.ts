import { countsOf, isShorter, type Counts, type Metric } from '@shared/games/sokoban/metric'
import type { Search } from '../../../contract'
import { Level } from '../../board/level'
import { lurdOfPushes } from '../../board/placements'
import type { Position } from '../../rules/position'
import { canFinish } from '../../rules/reverse'
import { applyMoves } from '../../rules/rules'
import { ExactSearch } from '../optimal/exact-search'
import { checkedSolution, type Solution } from '../solution'
import { BeamContext } from './beam-context'
import { BeamSearch } from './beam-search'
import { drawSettings, MAX_SEGMENT, SCHEDULES, widestBeam, type BeamSettings } from './beam-settings'
import { crossover } from './crossover'
import { countsOfRoute, routeOfLurd, type Route } from './route'
import { Segment } from './segment'

export type Resources = Pick<Search, 'shouldStop' | 'progress' | 'memoryBytes' | 'random'>

export interface OptimiseOptions {
  /** Starts no round after examining this many positions. */
  positions?: number
  /** Hears of each better solution. */
  onBetter?: (lurd: string) => void
  /** Gives a new solution from another thread, if there is one. */
  receive?: () => string | undefined
}

/** Once the metric is proven least, the other measure gets until this many rounds running have gained nothing. */
const ROUNDS_AFTER_PROOF = 2
/** A proof gets more of the work with each round that gains nothing, and half after this many. */
const ROUNDS_TO_HALF = 8
const PROOF_MEMORY_SHARE = 0.25

/** Shortens a solution until told to stop, or until nothing shorter exists. The result is never worse. */
export function optimise(
  start: Position,
  solution: Solution,
  metric: Metric,
  resources: Resources,
  options: OptimiseOptions = {},
): Solution {
  return new Optimiser(start, solution, metric, resources, options).run()
}

class Optimiser {
  private readonly context: BeamContext
  private readonly shouldStop = (): boolean => {
    this.resources.progress(this.positions)
    return this.resources.shouldStop()
  }
  private route: Route
  private counts: Counts
  private proven: boolean
  private beam: number
  private exact?: ExactSearch

  constructor(
    private readonly start: Position,
    { lurd, proven }: Solution,
    private readonly metric: Metric,
    private readonly resources: Resources,
    private readonly options: OptimiseOptions,
  ) {
    this.context = new BeamContext(new Level(start))
    const given = checkedSolution(start, lurd)
    this.route = routeOfLurd(this.context.level, given)
    this.counts = countsOf(given)
    this.proven = proven
    this.beam = SCHEDULES[metric].firstBeam
  }

  run(): Solution {
    const { positions = Infinity } = this.options
    // Spelling the pushes out again takes the shortest walk to each.
    this.adopt(routeOfLurd(this.context.level, this.lurd()))
    for (let idleRounds = 0; this.positions < positions && !this.shouldStop();) {
      const [countsBefore, positionsBefore] = [this.counts, this.positions]
      this.searchInEachStyle()
      idleRounds = isShorter(this.counts, countsBefore, this.metric) ? 0 : idleRounds + 1
      if (this.proven && idleRounds >= ROUNDS_AFTER_PROOF) break
      if (this.proven || this.counts[this.metric] < countsBefore[this.metric]) continue
      this.tryToProve((this.positions - positionsBefore) * Math.min(1, (idleRounds + 1) / ROUNDS_TO_HALF))
    }
    return { lurd: this.lurd(), proven: this.proven }
  }

  private get positions(): number {
    return this.context.positions + (this.exact?.positions ?? 0)
  }

  private searchInEachStyle(): void {
    const { context, metric, resources } = this
    const { styles, growth } = SCHEDULES[metric]
    for (const style of styles) {
      const received = this.options.receive?.()
      if (received) this.adopt(crossover(context.level, this.route, routeOfLurd(context.level, received), metric))
      const before = this.counts[metric]
      const widest = widestBeam(context, this.counts.pushes, resources.memoryBytes * (1 - PROOF_MEMORY_SHARE))
      this.adopt(this.searched(drawSettings(context, style, Math.min(this.beam, widest), resources.random)))
      if (this.counts[metric] === before) this.beam *= growth
    }
  }

  /** Works from the end, so that a shortened segment does not move those still to come. */
  private searched(settings: BeamSettings): Route {
    let { route } = this
    for (let to = route.pushes.length; to > 0 && !this.shouldStop();) {
      const from = to <= MAX_SEGMENT ? 0 : to - MAX_SEGMENT + this.resources.random.below(MAX_SEGMENT / 2)
      route = new BeamSearch(this.context, new Segment(this.context, route, from, to), settings).run(this.shouldStop)
      to = from
    }
    return route
  }

  /** On a small level this ends the work early, with the best solution that there is. */
  private tryToProve(positions: number): void {
    if (this.shouldStop()) return
    this.exact ??= ExactSearch.of(this.start, this.metric, this.resources.memoryBytes * PROOF_MEMORY_SHARE)
    const limit = this.positions + positions
    const result = this.exact?.run(this.counts[this.metric], () => this.positions >= limit || this.shouldStop())
    if (!result || result.outcome === 'timeout') return
    this.proven = true
    if (result.outcome === 'solved') this.adopt(routeOfLurd(this.context.level, result.lurd))
  }

  /** `route` is no worse than the one that it replaces. */
  private adopt(route: Route): void {
    const { start, counts: before } = this
    // The beams know nothing of a finish.
    if (start.finish !== undefined && !canFinish(applyMoves(start, lurdOfPushes(start, route.pushes)))) return
    this.route = route
    this.counts = countsOfRoute(route)
    if (isShorter(this.counts, before, this.metric)) this.options.onBetter?.(this.lurd())
  }

  private lurd(): string {
    return checkedSolution(this.start, lurdOfPushes(this.start, this.route.pushes))
  }
}
