import type { Analysis, Grid, Move, Phase } from './game'
import type { HintStage } from './help'
import type { Message } from './messages'

/** A move that the coach proposes, and what it would do, for the board to draw. */
export interface Suggestion {
  moves: Move[]
  phases: Phase[]
}

/** Where a step acts, for the coach to point at. */
export interface StepPlace {
  /** The cells of what is moved or removed. */
  piece: number[]
  /** The cells that it goes to or takes, if that says more than `piece` does. */
  destination: number[]
}

/** A legal step and what is known of it, for the player who makes it. `line` starts with `step`. */
export interface Candidate extends Analysis {
  step: Move[]
}

/** Why a position is lost, or what a move did. It holds only what is certain, unless its sentence says otherwise. */
export interface Reason {
  /** The game's own word for it, such as `freeze`. */
  kind: string
  sentence: Message
  /** The cells at fault. The board fades the rest. */
  cells: number[]
  /** For a loss: whether no cell can be left out. */
  minimal?: boolean
  /** Moves that show it, such as an opponent's reply. They follow the position, or the move, that is explained. */
  demonstration?: Move[]
}

/** What a line is trying to do, without giving its next move away. */
export interface Idea {
  kind: string
  sentence: Message
  /** The cells that it speaks of, if any. */
  cells: number[]
}

/** An analysis for the window, which needs no more of the line than its next move. */
export interface Advice extends Omit<Analysis, 'line'> {
  suggestion?: Suggestion
  /** The version of the session that was analysed, or that the request produced. */
  version: number
}

/** One stage of a hint, with no more than that stage tells. It has no `stage` if there is nothing to tell. */
export interface Hint extends Advice, Partial<StepPlace> {
  stage?: HintStage
  /** All that this hint has, in order. */
  stages: HintStage[]
  idea?: Idea
}

export interface Solved extends Advice {
  /** Whether the search ran to its end and found what was asked for. The line is then the redo line, to be played. */
  plays: boolean
  isStopped: boolean
}

/** A reason, with what the board needs to show it. */
export interface Explanation {
  reason: Reason
  /** The board that the reason's cells are on, if it is not the present one. */
  grid?: Grid
  /** From the present board to `grid`, if that comes later. */
  leadUp: Phase[]
  /** What follows on the reason's board. */
  phases: Phase[]
  /** Whether to play it out unasked. */
  playsAtOnce: boolean
}

export interface Rewound {
  /** `here`: the position is not proven lost. `none`: every position is. `stopped`: the search was cut short. */
  found: 'here' | 'earlier' | 'none' | 'stopped'
  /** Whether the position reached is proven winnable. */
  certain: boolean
  /** After going back: the first position of the redo line that is proven lost. */
  lostPly?: number
  /** Moves that count, taken back. */
  effortUndone: number
  version: number
}
