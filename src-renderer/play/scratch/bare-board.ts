import type { Snippet } from 'svelte'
import type { GameSession } from '../game-session.svelte'

export interface BoardParts {
  /** Its parent is positioned, and fills the space. */
  board: Snippet
  /** What a player must know besides the board, such as whose turn it is. */
  status?: Snippet
  /** How to move, or what the chosen move would do. */
  caption?: Snippet
}

/** A bare board makes its own commands live, and renders `frame` with its parts. */
export interface BareBoardProps {
  session: GameSession
  frame: Snippet<[BoardParts]>
}
