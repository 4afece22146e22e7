import type { Search } from '../../contract'
import type { AtomsState } from '../rules'
import { SCORE_SCALE } from '../search/evaluation'
import { fullnessOf } from '../search/patterns'
import { evaluationOf } from '../search/setup'
import { CrowdEvaluation } from './evaluation'
import { Forecaster } from './forecast'
import { CrowdPosition } from './position'
import { MAX_NODES, NODE_BYTES, ROOT, Tree } from './tree'
import { logOddsOf, MOST_CHILDREN, TreeSearch } from './tree-search'
import weights from './weights.json' with { type: 'json' }

/** More than a thread makes. */
const VISITS_A_SECOND = 200_000
const VISITS_BETWEEN_CHECKS = 16
/** A forecast takes about as long as this many visits. */
const FORECAST_WORK = 32
/** On an emptier board, one round decides little. */
export const FORECAST_FROM_FULLNESS = 0.68
/** How much of a move's chance comes from its forecasts, when they are many. The rest is the tree's. */
const FORECAST_SHARE = 0.8

const evaluation = new CrowdEvaluation(weights)

interface Options {
  mostVisits: number
  noise: number
}

/** One thread's work on a position with three or more players. It names the root's moves by their nodes in the tree. */
export class CrowdSearch {
  readonly tree: Tree
  /** In order of their static chance. */
  readonly children: number[]
  readonly winsAtOnce: boolean
  stopped = false

  private readonly root: CrowdPosition
  private readonly treeSearch: TreeSearch
  private readonly forecaster?: Forecaster
  private work = 0

  /** The tree is the team's, or else sized for the time, the memory and `mostVisits`. */
  constructor(
    state: AtomsState,
    { mostVisits, noise }: Options,
    private readonly search: Search,
  ) {
    this.root = CrowdPosition.of(state)
    const visits = Math.min(mostVisits, VISITS_A_SECOND * search.seconds)
    const nodes = this.root.layout.size + Math.min(MAX_NODES, MOST_CHILDREN * visits, search.memoryBytes / NODE_BYTES)
    this.tree = new Tree(search.teamMemory ?? new Int32Array(new ArrayBuffer(Math.ceil(nodes) * NODE_BYTES)))
    const bonus = (): number => (noise / SCORE_SCALE) * search.random.fraction()
    this.treeSearch = new TreeSearch(this.root, this.tree, evaluation, { allMoves: true, bonus })
    this.children = this.tree.childNodes(ROOT)
    this.winsAtOnce = this.treeSearch.winsAtOnce
    if (fullnessOf(state) >= FORECAST_FROM_FULLNESS) {
      this.forecaster = new Forecaster(this.root, { duel: evaluationOf(state), crowd: evaluation }, search.random)
    }
  }

  /** By default, of the most promising child. */
  visit(child?: number): void {
    this.treeSearch.visit(child)
    this.spend(1)
  }

  forecast(children: number[]): void {
    const { tree, forecaster } = this
    for (const child of children) {
      if (!forecaster || this.stopped) return
      tree.addForecast(child, forecaster.chanceAfter(tree.moveOf(child), tree.forecastsOf(child) === 0))
      this.spend(FORECAST_WORK)
    }
  }

  cellOf(node: number): number {
    return this.root.layout.squares.indexOf(this.tree.moveOf(node))
  }

  /** On the scale of a duel's scores. A few forecasts count for less, since they may have been lucky. */
  scoreOf(child: number): number {
    const { tree } = this
    const forecasts = tree.forecastsOf(child)
    const share = (FORECAST_SHARE * forecasts) / (forecasts + 1)
    const chance = (1 - share) * tree.chanceOf(child) + share * tree.meanForecastOf(child)
    return SCORE_SCALE * logOddsOf(Math.max(0, Math.min(1, chance)))
  }

  /** The children that have been forecast, best first. */
  leaders(): number[] {
    const forecast = this.children.filter((child) => this.tree.forecastsOf(child) > 0)
    return forecast.sort((one, other) => this.scoreOf(other) - this.scoreOf(one))
  }

  best(): number {
    return this.winsAtOnce ? this.children[0] : (this.leaders()[0] ?? this.tree.mostVisitedChild(ROOT))
  }

  private spend(work: number): void {
    this.work += work
    this.stopped ||= this.treeSearch.isFull
    if (work === 1 && this.work % VISITS_BETWEEN_CHECKS !== 0) return
    this.search.progress(this.work)
    this.stopped ||= this.search.shouldStop()
  }
}
