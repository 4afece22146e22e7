import type { Move, Setup } from '@shared/game'
import type { Label } from '@shared/messages'

export interface LessonBoard {
  id: string
  setup: Setup
}

/** One caption of a demonstration, and what the board does meanwhile. Moves and cells are parted by spaces. */
export interface Scene {
  caption: Label
  /** The example goes back to its start first. */
  restarts?: boolean
  /** Cells to outline, each as `x,y`. */
  marked?: string
  moves?: string
}

/** A board that needs one idea, and a demonstration of that idea on another board. */
export interface Lesson {
  /** Results are stored under it, so it must never change. */
  name: string
  title: Label
  idea: Label
  board: LessonBoard
  /** The best that can be done. */
  par: number
  /** Makes par. Against the computer, it holds both sides' moves. */
  solution: string
  example: LessonBoard
  scenes: Scene[]
}

/** Asks for a position on the board `id` that can be won by force in so many turns. */
export interface ForcedWinOrder {
  id: string
  turns: number
}

export interface ForcedWin extends LessonBoard {
  /** The player's turns. No quicker win can be forced. */
  par: number
  solution: Move[]
}

export function wordsOf(text = ''): string[] {
  return text.match(/\S+/g) ?? []
}
