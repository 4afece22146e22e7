import { type Evaluation, SCORE_SCALE, WIN } from './evaluation'
import { type Layout, markChain, type Position } from './position'

/** Square 0 is a wall. */
export const NO_MOVE = 0
/** Any full atom of a chain sets off the same explosions, so all but one of them are tried late. */
const SAME_CHAIN_PENALTY = 2 * SCORE_SCALE

/** The moves of one position, taken in order of the static score after each. */
export class MoveList {
  count = 0
  /** The mover's score straight after the move last taken. */
  staticScore = 0

  private readonly moves: Int32Array
  private readonly staticScores: Int32Array
  private readonly chains: Uint16Array
  private readonly chainScores: Int32Array

  constructor({ size }: Layout) {
    this.moves = new Int32Array(size)
    this.staticScores = new Int32Array(size)
    this.chains = new Uint16Array(size)
    this.chainScores = new Int32Array(size)
  }

  /** Lists every move. `scratch` is overwritten. */
  fill(position: Position, scratch: Position, evaluation: Evaluation): void {
    const { atoms, side, layout } = position
    const { chains, chainScores } = this
    this.clear()
    evaluation.prepare(position)
    for (let cell = 0; cell < layout.squares.length; cell++) {
      const move = layout.squares[cell]
      if (!position.isOpen(move)) continue
      if (atoms[move] !== (side | 1)) this.add(move, -evaluation.scoreAfterQuietMove(position, move))
      else if (chains[move] !== 0) this.add(move, chainScores[chains[move]] - SAME_CHAIN_PENALTY)
      else {
        markChain(position, move, chains)
        chainScores[move] = scratch.playFrom(position, move) ? WIN : -evaluation.score(scratch)
        this.add(move, chainScores[move])
      }
    }
  }

  /** Lists one move for each chain that captures something. `scratch` is overwritten. */
  fillWithCaptures(position: Position, scratch: Position, evaluation: Evaluation): void {
    const { atoms, side, layout } = position
    this.clear()
    for (let move = layout.stride; move < layout.size - layout.stride; move++) {
      if (atoms[move] !== (side | 1) || this.chains[move] !== 0) continue
      if (!markChain(position, move, this.chains)) continue
      if (scratch.playFrom(position, move)) this.add(move, WIN)
      else if (scratch.moverAtoms < position.rivalAtoms) this.add(move, -evaluation.score(scratch))
    }
  }

  /** Removes and returns `preferred` if it is listed, or else the move with the best static score. */
  take(preferred: number): number {
    const { moves, staticScores } = this
    let best = 0
    for (let index = 0; index < this.count; index++) {
      if (moves[index] === preferred) {
        best = index
        break
      }
      if (staticScores[index] > staticScores[best]) best = index
    }
    const move = moves[best]
    this.staticScore = staticScores[best]
    this.count--
    moves[best] = moves[this.count]
    staticScores[best] = staticScores[this.count]
    return move
  }

  private clear(): void {
    this.count = 0
    this.chains.fill(0)
  }

  private add(move: number, staticScore: number): void {
    this.moves[this.count] = move
    this.staticScores[this.count++] = staticScore
  }
}
