import type { Label, Message } from './messages'

/** A move in the notation of docs/command-line.md. It never holds white space. */
export type Move = string

/** A run of moves. A string holds one move in each character, which keeps millions of them cheap to copy and send. */
export type Moves = string | readonly Move[]

/** Any game's board: one byte a cell, row by row. What a byte means is between the game's rules and its drawing. */
export interface Grid {
  width: number
  height: number
  cells: Uint8Array
}

/** One stage of an animation: the piece on each `from[i]` travels to `to[i]`, then each `changed[i]` holds `values[i]`. */
export interface Phase {
  /** The game's own word for what happens, such as `push`, `fall` or `wave`. */
  kind: string
  from: number[]
  to: number[]
  changed: number[]
  values: number[]
}

export type Status = 'playing' | 'won' | 'lost'

export interface Outcome {
  status: Status
  /** An array, by seat, in a game of several players. */
  score: number | number[]
  /** The winning seat, from 1. */
  winner?: number
}

export interface Seat {
  /** As stored. Show it with `seatName`. */
  name: string
  /** 0 for a person, or else the number of a computer player, from 1. A higher number need not be a stronger one. */
  strength: number
}

/** What a game in play needs besides its ID. */
export interface Setup {
  seats?: Seat[]
  /** Moves that are made before play starts, and cannot be undone. Only a game of several players has them. */
  opening?: Move[]
  /** The game was taken up from a replay, so its players have played it before. */
  fromReplay?: boolean
  /** A game's own options. Only that game reads them. */
  [option: string]: unknown
}

export type ParamValues = Record<string, number | string | boolean>

/** One field of the Custom dialog. */
export type ParamField = { name: string; label: Label; help?: Label } & (
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; options: { value: string; label: Label }[] }
  | { kind: 'toggle' }
)

export interface Preset {
  label: Label
  params: string
}

/** What "best" means to an engine, and so what its `value` measures. */
export interface Goal {
  name: string
  label: Label
  /**
   * `distance`: effort left to a win, lower is better. `score`: the final score that the line reaches.
   * `advantage`: from -1 to 1, for the player to move.
   */
  measure: 'distance' | 'score' | 'advantage'
  /** Names the value on a graph, such as "Pushes to win". */
  valueLabel: Label
  /** A better value counts for more than a win. */
  valueOnly?: boolean
  /** The distance is in moves, not in moves that count. */
  countsEveryMove?: boolean
  /** Too slow for hints, so the coach does not offer it. */
  uncoached?: boolean
}

/** What a game's `effort` counts. Messages that mention it select a whole sentence by it. */
export type EffortKind = 'move' | 'push' | 'pull' | 'turn'

export interface StrengthName {
  strength: number
  label: Label
  /** The name that a computer seat of this strength is stored under, whatever the language. */
  stored: string
}

export interface GameInfo {
  name: string
  title: Label
  fields: ParamField[]
  presets: Preset[]
  defaultParams: string
  score: { label: Label; better: 'higher' | 'lower' }
  effortKind: EffortKind
  /** The JSON field that lists the cells of a reason; `cells` by default. */
  pieces?: string
  /** The first is the default. */
  goals: Goal[]
  /** For a game whose scores are set beside the engine's: the goal that the engine plays for, and what its score is called. */
  target?: { goal: string; label: Label }
  /** For a game of several players: the `fields` entry that counts them, and the computer's strengths, weakest first. */
  seats?: { countField: string; strengths: readonly StrengthName[] }
}

export type Verdict = 'winnable' | 'lost' | 'unknown'

/** The answer that every engine gives. `winnable` and `lost` are said only when certain. */
export interface Analysis {
  verdict: Verdict
  /** The best continuation found. */
  line: Move[]
  /** In the goal's measure; absent when nothing is known. */
  value?: number
  /** Whether nothing better exists. */
  proven: boolean
  /** Ranks lines of equal value: lower is better. */
  tieBreak?: number
  /** What ended the search before it had its answer, if the engine can tell. */
  limit?: SearchLimit
}

/** `size`: the board is too large for this search. */
export type SearchLimit = 'time' | 'memory' | 'size'

/** The result of checking the Custom dialog: the parameters' text if they are good, or else what is wrong, by field name. */
export interface ParamCheck {
  params?: string
  problems: Record<string, Message>
}
