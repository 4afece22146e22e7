import type { Analysis, Move, Phase } from './game'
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

export interface Rewound {
  /** `here`: the position needs no rewinding. `none`: no winnable position was found. */
  found: 'here' | 'earlier' | 'none'
  /** Whether the position reached is known to be winnable, and the next known to be lost. */
  certain: boolean
  /** Moves that count, taken back. */
  effortUndone: number
  version: number
}
