import { MAX_PLAYERS } from '@shared/games/atoms/board'
import { markChain } from '../search/position'
import type { CrowdEvaluation } from './evaluation'
import type { CrowdPosition } from './position'

/** The best moves of one position, by the mover's static chance after each. */
export class MoveRanking {
  count = 0
  /** These two are in order, best first. */
  readonly moves: Int32Array
  readonly moverChances: Float64Array
  /** By seat, after the best move. */
  readonly chances = new Float64Array(MAX_PLAYERS)
  /** Whether the best move wins at once. */
  wins = false

  private readonly next: CrowdPosition
  private readonly chains: Uint16Array
  private most = 0

  constructor(
    like: CrowdPosition,
    private readonly evaluation: CrowdEvaluation,
  ) {
    this.moves = new Int32Array(like.layout.size)
    this.moverChances = new Float64Array(like.layout.size)
    this.next = like.copy()
    this.chains = new Uint16Array(like.layout.size)
  }

  /** Keeps the `most` best. One atom stands for each chain of full atoms, unless `most` is infinite. */
  fill(position: CrowdPosition, most: number): void {
    const { evaluation, next } = this
    const { turn, layout } = position
    const { squares } = layout
    this.count = 0
    this.most = most
    this.wins = false
    this.chains.fill(0)
    position.copy(next).pass()
    evaluation.evaluate(next)
    for (let cell = 0; cell < squares.length; cell++) {
      const move = squares[cell]
      if (!position.isOpen(move) || position.needAt(move) === 1) continue
      evaluation.evaluateQuietMove(next, turn, move)
      this.add(move, turn)
    }
    for (let cell = 0; cell < squares.length; cell++) {
      const move = squares[cell]
      if (position.needAt(move) !== 1 || !position.isOpen(move) || this.chains[move] !== 0) continue
      if (most < Infinity) markChain(position, move, this.chains)
      if (position.copy(next).play(move)) {
        this.wins = true
        evaluation.chances.fill(0)[turn] = 1
        this.add(move, turn, Infinity)
      } else {
        evaluation.evaluate(next)
        this.add(move, turn)
      }
    }
  }

  /** `merit` puts a win ahead of an estimate that has been rounded up to 1. */
  private add(move: number, mover: number, merit = this.evaluation.chances[mover]): void {
    const { moves, moverChances } = this
    const { chances } = this.evaluation
    let index = this.count
    for (; index > 0 && moverChances[index - 1] < merit; index--) {
      moves[index] = moves[index - 1]
      moverChances[index] = moverChances[index - 1]
    }
    moves[index] = move
    moverChances[index] = chances[mover]
    if (this.count < this.most) this.count++
    if (index === 0) for (let seat = 0; seat < MAX_PLAYERS; seat++) this.chances[seat] = chances[seat]
  }
}
