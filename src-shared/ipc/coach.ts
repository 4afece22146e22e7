import type { Advice, Review, Rewound, Suggestion } from '../coach'
import type { Move } from '../game'
import type { AtTable, Version } from './session'

export interface Consultation extends AtTable {
  goal: string
}

/** For each purpose, a new request cancels the last. Hint, Solve and Rewind share `advice`. */
export type Purpose = 'advice' | 'light' | 'review' | 'computer'

export interface CoachRequests {
  askHint(input: Consultation): Advice
  /** Lays the line that it finds ahead of the cursor, to be played. */
  solveFromHere(input: Consultation): Advice
  checkLight(input: AtTable): Advice
  rewind(input: AtTable): Rewound
  review(input: Consultation): Review
  stopThinking(input: { purpose: Purpose }): void
  previewMoves(input: AtTable & { moves: Move[] }): Suggestion
  takeSuggestion(input: AtTable & { moves: Move[] }): Version
  moveComputer(input: AtTable): Version
  /** The start's value, if it can be proven quickly. It gives no move away, so it is not help. */
  parOf(input: AtTable): number | undefined
}

export interface CoachEvents {
  coachProgress: { table: string; positions: number; value?: number }
  reviewProgress: { table: string; review: Review }
}
