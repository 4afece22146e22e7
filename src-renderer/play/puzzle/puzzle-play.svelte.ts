import type { Snippet } from 'svelte'
import { resultOf, valueOf, type OpenPuzzle, type Puzzle, type PuzzleResult } from '@shared/puzzle'
import type { GameSession } from '../game-session.svelte'

/** What a kind of puzzle adds to the screen. */
export interface PuzzleParts {
  title: string
  subtitle?: string
  /** Words above the board. */
  heading?: Snippet<[PuzzlePlay]>
  /** For the strip under the board. Its second argument renders the usual caption. */
  caption?: Snippet<[PuzzlePlay, Snippet]>
  /** In place of the usual `PuzzleBanner`, once the game has ended. */
  result?: Snippet<[PuzzlePlay]>
  /** More counters, before the score. */
  status?: Snippet<[PuzzlePlay]>
  /** Toolbar buttons. */
  actions?: Snippet<[PuzzlePlay]>
  /** What Next does after a win. */
  next?: { label?: string; run(): unknown }
}

/** A puzzle that is on screen. */
export class PuzzlePlay {
  readonly puzzle: Puzzle
  /** The best result from before the puzzle was opened. */
  readonly earlierBest?: PuzzleResult

  constructor(
    { puzzle, best }: OpenPuzzle,
    readonly session: GameSession,
  ) {
    this.puzzle = puzzle
    this.earlierBest = best
  }

  /** The score or the turns so far, to set beside par. */
  get value(): number {
    return valueOf(this.puzzle, this.session.state)
  }

  get isOver(): boolean {
    const { shown, animating, isRetrying } = this.session
    return shown.status !== 'playing' && !animating && !isRetrying
  }

  /** Set while the board shows an end that counts. */
  get result(): PuzzleResult | undefined {
    return this.isOver ? resultOf(this.puzzle, this.session.info, this.session.shown) : undefined
  }
}
