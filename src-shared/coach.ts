import type { Analysis, Move, Phase, Verdict } from './game'

/** A move that the coach proposes, and what it would do, for the board to draw. */
export interface Suggestion {
  moves: Move[]
  phases: Phase[]
}

/** An analysis for the window, which needs no more of the line than its next move. */
export interface Advice extends Omit<Analysis, 'line'> {
  suggestion?: Suggestion
  /** The version of the session that was analysed, or that the request produced. */
  version: number
}

export interface Rewound {
  /** `here`: the position needs no rewinding. `none`: no winnable position was found. */
  found: 'here' | 'earlier' | 'none'
  /** Whether the position reached is known to be winnable, and the next known to be lost. */
  certain: boolean
  /** Moves that count, taken back. */
  effortUndone: number
  version: number
}

/** One position of a reviewed line, and what the play from it to the next point cost. */
export interface ReviewPoint {
  ply: number
  /** Moves that count, made so far. */
  effort: number
  /** The seat to move, from 0. */
  seat?: number
  verdict: Verdict
  /** In the goal's measure. An advantage is that of the review's `seat`, and absent where that cannot be told. */
  value?: number
  proven: boolean
  /** How much worse the move played was than the best one found. */
  cost: number
  /** The move played turned a game that was not lost into one that is. */
  fatal: boolean
  /** The best move found here. */
  better: Move[]
}

export interface Review {
  /** The line reviewed, which play may since have left. */
  tip: number
  /** Whose advantage the values are, from 0. */
  seat?: number
  /** In the order of play. They are found from the last to the first. */
  points: ReviewPoint[]
  total: number
}
