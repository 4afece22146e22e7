import type { CrowdEvaluation } from './evaluation'
import { MoveRanking } from './move-ranking'
import type { CrowdPosition } from './position'
import { CLAIMED, endOf, firstOf, NO_CHILDREN, ROOT, type Tree } from './tree'

/** Below the root. */
export const MOST_CHILDREN = 10
const EXPLORATION = 0.2
/** A move that is worse by this much, in log-odds, has a prior smaller by a factor of e. */
const TEMPERATURE = 0.15
/** Keeps the logarithms of hopeless and of certain chances finite. */
const LEAST_CHANCE = 1e-9

export function logOddsOf(chance: number): number {
  return Math.log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE))
}

interface RootOptions {
  /** By default one atom stands for each chain of full atoms, which is quicker but may miss a win. */
  allMoves?: boolean
  /** Raises the prior of a move, in log-odds, which varies the play. */
  bonus?: () => number
}

/**
 * Monte Carlo tree search with the PUCT rule, in which every seat plays for its own chance of winning. A leaf is
 * valued by the evaluation of its best move, not by playing the game out.
 */
export class TreeSearch {
  /** Once set, the search must end. */
  isFull = false
  /** Whether the root's first child wins the game. */
  readonly winsAtOnce: boolean
  /** By seat, at the leaf last visited. */
  readonly chances: Float64Array

  private readonly position: CrowdPosition
  private readonly ranking: MoveRanking
  private readonly priors: Float64Array
  /** These two are by ply. */
  private readonly path: number[] = []
  private readonly movers: number[] = []

  constructor(
    private readonly root: CrowdPosition,
    readonly tree: Tree,
    evaluation: CrowdEvaluation,
    { allMoves, bonus }: RootOptions = {},
  ) {
    this.position = root.copy()
    this.ranking = new MoveRanking(root, evaluation)
    this.chances = this.ranking.chances
    this.priors = new Float64Array(root.layout.size)
    this.ranking.fill(root, allMoves ? Infinity : root.layout.squares.length)
    this.winsAtOnce = this.ranking.wins
    // The root is not claimed, so that no thread has to wait for another.
    this.addChildren(ROOT, NO_CHILDREN, this.ranking.count, bonus)
  }

  /** Follows the most promising moves from `first`, a child of the root, to a leaf, and expands that. Returns `first`. */
  visit(first = this.select(ROOT, this.tree.childrenOf(ROOT))): number {
    const { tree, path, movers, chances } = this
    const position = this.root.copy(this.position)
    let length = 0
    for (let node = first; ;) {
      path[length] = node
      movers[length++] = position.turn
      if (position.play(tree.moveOf(node))) {
        chances.fill(0)[position.turn] = 1
        break
      }
      const children = tree.childrenOf(node)
      if (children === NO_CHILDREN || children === CLAIMED) {
        this.expand(node)
        break
      }
      node = this.select(node, children)
    }
    for (let ply = 0; ply < length; ply++) tree.addVisit(path[ply], chances[movers[ply]])
    tree.addVisit(ROOT, 0)
    return first
  }

  private select(parent: number, children: number): number {
    const { tree } = this
    const exploration = EXPLORATION * Math.sqrt(tree.visitsOf(parent) + 1)
    let best = firstOf(children)
    let highest = -Infinity
    for (let child = best, end = endOf(children); child < end; child++) {
      const promise = tree.chanceOf(child) + (exploration * tree.priorOf(child)) / (tree.visitsOf(child) + 1)
      if (promise <= highest || tree.isClaimed(child)) continue
      best = child
      highest = promise
    }
    return best
  }

  private expand(node: number): void {
    const isOurs = this.tree.replaceChildren(node, NO_CHILDREN, CLAIMED)
    this.ranking.fill(this.position, MOST_CHILDREN)
    if (isOurs) this.addChildren(node, CLAIMED, this.ranking.wins ? 1 : this.ranking.count)
  }

  private addChildren(node: number, old: number, count: number, bonus?: () => number): void {
    const { tree, priors } = this
    const { moves, moverChances } = this.ranking
    const children = tree.allocate(count)
    if (children === undefined) {
      this.isFull = true
      return
    }
    const best = logOddsOf(moverChances[0])
    let total = 0
    for (let index = 0; index < count; index++) {
      total += priors[index] = Math.exp((logOddsOf(moverChances[index]) - best + (bonus?.() ?? 0)) / TEMPERATURE)
    }
    for (let index = 0; index < count; index++) {
      tree.setLeaf(firstOf(children) + index, moves[index], priors[index] / total, moverChances[index])
    }
    tree.replaceChildren(node, old, children)
  }
}
