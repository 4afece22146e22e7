import type { Random } from '../../lib/random'
import { AlphaBeta, type SearchTools } from './alpha-beta'
import { WIN } from './evaluation'
import { MoveList, NO_MOVE } from './move-list'
import { Position } from './position'

export interface Choice {
  /** A cell of the real board. */
  cell: number
  score: number
}

export interface SearchOptions {
  depth: number
  /** Stops the search after about this many positions, so that it plays alike on every machine. */
  nodes?: number
  /** Each move is overrated by a random amount up to this, which varies the play and, when large, weakens it. */
  noise: number
  /** The cells to choose among, when not all. */
  only?: number[]
  /** Set on a thread that fills the table for another. It takes the moves in an order of its own. */
  helps?: boolean
}

interface Candidate {
  cell: number
  bonus: number
  score: number
}

/** Iterative deepening: yields the best move after each depth. The first depth is always finished. */
export function* deepen(root: Position, options: SearchOptions, tools: SearchTools, random: Random): Generator<Choice> {
  const { squares } = root.layout
  let mayStop = false
  const search = new AlphaBeta(root, { ...tools, shouldStop: (nodes) => mayStop && tools.shouldStop(nodes) })
  const moves = new MoveList(root.layout)
  moves.fill(root, new Position(root.layout), tools.evaluation)
  let candidates: Candidate[] = []
  while (moves.count > 0) {
    const cell = squares.indexOf(moves.take(NO_MOVE))
    if (options.only && !options.only.includes(cell)) continue
    candidates.push({ cell, bonus: random.below(options.noise + 1), score: moves.staticScore })
  }

  for (let depth = 1; depth <= options.depth && !search.stopped; depth++) {
    const [previousBest] = candidates
    const ranked = [...candidates.entries()]
    const order = options.helps ? [ranked[0], ...random.shuffle(ranked.slice(1))] : ranked
    const leaders = searchRoot(search, squares, order, depth)
    const others = candidates.filter((candidate) => !leaders.includes(candidate) && candidate.score > -WIN)
    candidates = [...leaders, ...others]
    // When every move loses, the previous depth's best move delays the loss longest.
    const { cell, score } = candidates[0] ?? previousBest
    yield { cell, score }
    if (Math.abs(score) === WIN) return
    mayStop = true
  }
}

/** Scores the candidates, each given with its rank, and returns those that were best in their turn, the latest first. */
function searchRoot(search: AlphaBeta, squares: Int32Array, order: [number, Candidate][], depth: number): Candidate[] {
  const leaders: Candidate[] = []
  for (const [tried, candidate] of order) {
    const leader = leaders.at(0)
    const alpha = leader ? leader.score + leader.bonus - candidate.bonus : -WIN
    const score = search.scoreInTurn(0, squares[candidate.cell], leader ? tried : 0, depth, alpha, WIN)
    if (search.stopped) break
    candidate.score = score
    if (score > alpha) leaders.unshift(candidate)
    if (score === WIN) break
  }
  return leaders
}
