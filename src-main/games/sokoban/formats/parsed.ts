import type { Origin } from '@shared/games/sokoban/library'
import type { Message } from '@shared/messages'
import type { SavedMoves } from './lurd'

/** A pack as a file holds it, whatever the format. */
export interface ParsedPack {
  /** Empty if the file does not name itself. */
  title: string
  author: string
  notes: string
  levels: ParsedLevel[]
  /** What was left out or guessed, apart from broken levels. */
  warnings: Warning[]
}

/** The pack that Quadrille exported a run of levels from. Empty text means that the file's header has it. */
export interface PackMark {
  title: string
  author: string
  notes: string
  /** It was a pack of the player's own. */
  own: boolean
}

export interface ParsedLevel {
  title: string
  /** Empty unless the level names its own. */
  author: string
  notes: string
  /** Plain XSB. A level past the size limit has none. */
  rows: string[]
  /** Where the board starts in the file, from 1. */
  line: number
  /** Why the level cannot be played. */
  problem?: Message
  /** The exported pack that starts with this level. */
  opens?: PackMark
  /** Replayed, with their case corrected. */
  solutions: ParsedSolution[]
  snapshots: ParsedSnapshot[]
}

export interface GameLabel {
  title: string
  notes: string
  /** In milliseconds since 1970. */
  date?: number
}

export interface ParsedSolution extends GameLabel {
  lurd: string
  moves: number
  pushes: number
  /** Known only of a solution that Quadrille exported. */
  origin?: Origin
}

export type ParsedSnapshot = GameLabel & SavedMoves

export interface Warning {
  line: number
  message: Message
}
