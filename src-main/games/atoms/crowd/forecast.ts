import type { Random } from '../../lib/random'
import { deepen } from '../search/deepening'
import { type Evaluation, SCORE_SCALE } from '../search/evaluation'
import { Transpositions } from '../search/transpositions'
import type { CrowdEvaluation } from './evaluation'
import type { CrowdPosition } from './position'
import { NODE_BYTES, ROOT, Tree } from './tree'
import { MOST_CHILDREN, TreeSearch } from './tree-search'

/** Rivals are not wholly predictable, so every forecast of a move but the first lets them overrate moves by this much. */
const RIVAL_NOISE = 0.4 * SCORE_SCALE
const VISITS_AT_NEXT_TURN = 8

/**
 * Plays out a round as rivals usually do: each takes the others for one, and looks at its move and the captures that
 * follow. The tree search instead expects them to see what is best, and so sets them no traps.
 */
export class Forecaster {
  private readonly words: Int32Array
  /** A search of one move never reads it. */
  private readonly transpositions = Transpositions.of(1)

  constructor(
    private readonly root: CrowdPosition,
    private readonly evaluations: { duel: Evaluation; crowd: CrowdEvaluation },
    private readonly random: Random,
  ) {
    const nodes = root.layout.size + MOST_CHILDREN * VISITS_AT_NEXT_TURN
    this.words = new Int32Array(new ArrayBuffer(nodes * NODE_BYTES))
  }

  /** The mover's chance at their next turn, after `move` and one likely round. */
  chanceAfter(move: number, isFirst: boolean): number {
    const { turn: seat, layout } = this.root
    const position = this.root.copy()
    const options = { depth: 1, noise: isFirst ? 0 : RIVAL_NOISE }
    const tools = { evaluation: this.evaluations.duel, transpositions: this.transpositions, shouldStop: () => false }
    if (position.play(move)) return 1
    while (position.turn !== seat) {
      const [{ cell }] = deepen(position.asDuel(), options, tools, this.random)
      if (position.play(layout.squares[cell]) || !position.isIn(seat)) return 0
    }
    const tree = new Tree(this.words.fill(0))
    const treeSearch = new TreeSearch(position, tree, this.evaluations.crowd, { allMoves: true })
    for (let visit = 0; visit < VISITS_AT_NEXT_TURN; visit++) treeSearch.visit()
    return tree.chanceOf(tree.mostVisitedChild(ROOT)!)
  }
}
