import type { GameInfo, Grid, Move, Moves, Outcome, Phase, Setup } from './game'
import type { HelpTaken } from './help'
import type { Message } from './messages'

export const MOVE_SOURCES = ['player', 'hint', 'solver', 'computer'] as const
/** Who chose a step's moves: `computer` is a computer player; `hint` and `solver` count as help. */
export type MoveSource = (typeof MOVE_SOURCES)[number]

/** One gesture's moves in a history's tree. Steps are numbered from 1 in the order made; the root is 0. */
export interface Step {
  parent: number
  /** The moves made before this step, which may leave its parent part-way. */
  ply: number
  moves: Moves
  source: MoveSource
}

/** How far Undo and Redo go: a whole gesture, one move that counts (a push), or a single move. */
export type Stride = 'step' | 'effort' | 'move'

/** The state of a session, apart from its board. A play is one game from its start, with its whole history. */
export interface PlayState extends Outcome {
  session: string
  /** The play's UUID. */
  play: string
  /** The UUID that its scores are stored under. Copies loaded from a save file share it. */
  scoredAs: string
  /** Rises with every change to this session. */
  version: number
  /** The seat to move, from 0. */
  turn?: number
  facts: Record<string, number>
  /** Moves made, of the current line's `length`. */
  ply: number
  length: number
  /** The step that ends the current line. It changes whenever the line does. */
  tip: number
  /** Moves that count, such as pushes. */
  effort: number
  lastMove?: Move
  canUndo: boolean
  canRedo: boolean
  /** How many games were started after this one; above 0 once Undo has stepped into an earlier game. */
  laterGames: number
  undone: boolean
  helped: boolean
  help?: HelpTaken
  /** The game is over, and Solve made some of its moves. */
  endedBySolve: boolean
  description: Message
}

/** What stays the same through one play. */
export interface PlayHeader {
  game: string
  id: string
  params: string
  setup: Setup
  /** A recording: it can be stepped through, but takes no moves and is not saved. */
  watching: boolean
  /** Set while a mistake is tried again from this ply. The moves are then taken even by a recording, and not kept. */
  retryPly?: number
  /** Whether the game's engine can analyse it, as hints and reviews need. */
  coachable: boolean
  /** What this set-up changes in the game's `info`. */
  infoChanges?: Partial<GameInfo>
  /** The name of the coach's goal on this kind of board, until the player chooses another. */
  defaultGoal: string
  /** A position to try moves in, of which nothing is saved. */
  scratch?: boolean
}

export interface PlayView {
  header: PlayHeader
  state: PlayState
  grid: Grid
}

/** How a session changed. A change of play comes as a whole `PlayView` instead. */
export interface PlayChange {
  state: PlayState
  cause: 'move' | 'undo' | 'redo' | 'seek'
  /** The animation, if there is one. For an undo, it is that of the moves taken back, to be run backwards. */
  phases: Phase[]
  /** The net change to the grid. */
  changed: number[]
  values: number[]
  /** What happened, for a screen reader. */
  narration: Message
}

export type PlayUpdate = PlayChange | PlayView

export const MAX_BRANCH_NAME = 60

/** By the number of the step that ended each branch when it was named. An empty name has been taken away. */
export type BranchNames = Record<string, string>

/** One line of the history's tree, from the root to a leaf. */
export interface Branch extends Outcome {
  tip: number
  length: number
  /** The branch that this one leaves, and after how many moves. */
  parentTip?: number
  forkPly: number
  current: boolean
  /** What the player has called it. */
  name?: string
  /** The seat to move at its end, from 0. */
  turn?: number
  facts: Record<string, number>
}

/** Enough of a saved game to show it on the home screen. */
export interface GamePreview extends Outcome {
  params: string
  seats?: Setup['seats']
  ply: number
  grid: Grid
}

/** The moves between two places on a timeline. */
export interface PlyRange {
  from: number
  to: number
}
