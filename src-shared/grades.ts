import type { StepPlace } from './coach'
import type { Analysis, Move } from './game'

/** Best first. `unknown` is a step that has not been judged, and may be any of the others. */
export const GRADES = ['best', 'good', 'inaccurate', 'mistake', 'lost', 'unknown'] as const
export type Grade = (typeof GRADES)[number]

/** A step, and where it acts. */
export interface PlacedStep {
  moves: Move[]
  place: StepPlace
}

export interface GradedStep extends PlacedStep {
  grade: Grade
}

/** One of the best steps, and what is known of it, for the player who makes it. */
export interface GradedLine extends GradedStep, Omit<Analysis, 'line'> {
  /** The first few moves of its line that count. */
  opening: Move[]
  /** Whether the line goes on after them. */
  continues: boolean
}

/** What the analysis board shows of one position. */
export interface Grading {
  /** The version of the session that was graded. */
  version: number
  /** Best first. On a very large board, only the best of those judged. */
  steps: GradedStep[]
  lines: GradedLine[]
  /** How many steps are legal, and how many of them have been judged. */
  total: number
  judged: number
  /** Whether thinking longer can change nothing. */
  settled: boolean
}
