import { type Evaluation, SCORE_SCALE, WIN } from './evaluation'
import { MoveList, NO_MOVE } from './move-list'
import { Position } from './position'
import { LOWER_BOUND, UPPER_BOUND, type Transpositions } from './transpositions'

const NODES_BETWEEN_CHECKS = 256
/** How many captures in a row are followed past the horizon. */
const MAX_CAPTURES = 6
/** How many captures are tried at the horizon. It is one fewer at each move after. */
const FIRST_CAPTURES = 3
/** The next three are multiplied by the depth left. */
const MOVES_TRIED = 3
const FUTILITY_MARGIN = 0.5 * SCORE_SCALE
const REVERSE_FUTILITY_MARGIN = 0.75 * SCORE_SCALE
/** Reverse futility pruning applies within this depth of the horizon. */
const FUTILITY_DEPTH = 3

export interface SearchTools {
  evaluation: Evaluation
  transpositions: Transpositions
  shouldStop(nodes: number): boolean
}

/**
 * Principal variation search. Unpromising moves are searched less deeply or not at all, but never while every move
 * so far loses, so a score of `WIN` or `-WIN` is a proof.
 */
export class AlphaBeta {
  /** Once set, scores mean nothing. */
  stopped = false

  private nodes = 0
  /** These three are by ply, and grow as the search goes deeper. */
  private readonly positions: Position[]
  private readonly moveLists: MoveList[] = []
  private readonly killerMoves: number[] = []

  constructor(
    root: Position,
    private readonly tools: SearchTools,
  ) {
    this.positions = [root]
  }

  /**
   * The mover's score for `move`, looking `depth` moves ahead in all and then through any captures. When others have
   * been `tried`, it first gets a null-window search, with late move reductions.
   */
  scoreInTurn(ply: number, move: number, tried: number, depth: number, alpha: number, beta: number): number {
    if (tried === 0 || depth === 1) return this.scoreMove(ply, move, depth, alpha, beta)
    const reduction = Math.min(depth - 1, Math.floor(0.3 + 0.5 * Math.log(depth) * Math.log(tried + 1)))
    let score = this.scoreMove(ply, move, depth - reduction, alpha, alpha + 1)
    if (score > alpha && reduction > 0) score = this.scoreMove(ply, move, depth, alpha, alpha + 1)
    return score > alpha && score < beta ? this.scoreMove(ply, move, depth, alpha, beta) : score
  }

  private scoreMove(ply: number, move: number, depth: number, alpha: number, beta: number): number {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) this.stopped ||= this.tools.shouldStop(this.nodes)
    while (this.moveLists.length <= ply + 1) this.addPly()
    if (this.positions[ply + 1].playFrom(this.positions[ply], move)) return WIN
    if (depth > 1) return -this.search(ply + 1, depth - 1, -beta, -alpha)
    return -this.quiescence(ply + 1, depth - 1, -beta, -alpha)
  }

  private addPly(): void {
    const { layout } = this.positions[0]
    this.positions.push(new Position(layout))
    this.moveLists.push(new MoveList(layout))
    this.killerMoves.push(NO_MOVE)
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { evaluation, transpositions } = this.tools
    const position = this.positions[ply]
    const found = transpositions.find(position)
    const { low, high, score: known, bounds } = transpositions
    if (found && (transpositions.depth >= depth || Math.abs(known) === WIN)) {
      if ((bounds & LOWER_BOUND && known >= beta) || (bounds & UPPER_BOUND && known <= alpha)) return known
    }
    const hashMove = found ? transpositions.move : NO_MOVE
    const isNullWindow = beta - alpha === 1
    if (isNullWindow && depth <= FUTILITY_DEPTH) {
      const atWorst = evaluation.score(position) - REVERSE_FUTILITY_MARGIN * depth
      if (atWorst >= beta && !this.isThreatened(ply, beta)) return atWorst
    }

    const moves = this.moveLists[ply]
    const mostTried = MOVES_TRIED * (depth + 1) * (isNullWindow ? 1 : 2)
    let best = -WIN
    let bestMove = NO_MOVE
    moves.fill(position, this.positions[ply + 1], evaluation)
    for (let tried = 0; moves.count > 0 && best < beta; tried++) {
      const move = moves.take(tried === 0 ? hashMove : tried === 1 ? this.killerMoves[ply] : NO_MOVE)
      const floor = Math.max(alpha, best)
      const atBest = moves.staticScore + FUTILITY_MARGIN * (depth - 1)
      // No reply to the root's move is pruned, since one with a poor static score may hold a winning threat.
      if (best > -WIN && ply > 1 && tried > 1 && (tried >= mostTried || atBest <= floor)) {
        if (tried < mostTried) best = Math.max(best, atBest)
        break
      }
      const score = this.scoreInTurn(ply, move, tried, depth, floor, beta)
      if (this.stopped) return 0
      if (score > best) {
        best = score
        bestMove = move
      }
    }
    if (best >= beta) this.killerMoves[ply] = bestMove
    const bestBounds = (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0)
    transpositions.store(low, high, best, best > alpha ? bestMove : hashMove, depth, bestBounds)
    return best
  }

  /** Whether, if the mover could pass, one capture would bring their score below `beta`. */
  private isThreatened(ply: number, beta: number): boolean {
    const [position, captures] = [this.positions[ply], this.moveLists[ply]]
    position.pass()
    captures.fillWithCaptures(position, this.positions[ply + 1], this.tools.evaluation)
    position.pass()
    if (captures.count === 0) return false
    captures.take(NO_MOVE)
    return -captures.staticScore < beta
  }

  /** Past the horizon, where `depth` is 0 or less, the mover may stand pat or capture. */
  private quiescence(ply: number, depth: number, alpha: number, beta: number): number {
    const { evaluation } = this.tools
    let best = evaluation.score(this.positions[ply])
    if (best >= beta || depth <= -MAX_CAPTURES) return best
    const captures = this.moveLists[ply]
    captures.fillWithCaptures(this.positions[ply], this.positions[ply + 1], evaluation)
    for (let left = Math.max(1, FIRST_CAPTURES + depth); left > 0 && captures.count > 0 && best < beta; left--) {
      const move = captures.take(NO_MOVE)
      const floor = Math.max(alpha, best)
      if (captures.staticScore <= floor) return Math.max(best, captures.staticScore)
      best = Math.max(best, this.scoreMove(ply, move, depth, floor, beta))
    }
    return best
  }
}
