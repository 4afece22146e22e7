import { msg, type Message } from './messages'
import type { MedalCounts } from './progress'
import type { BoardRecord } from './targets'

export const MAX_SET_BOARDS = 1000
export const MAX_SET_TITLE = 100

export interface SetBoard {
  id: string
  title?: string
}

/** Boards to play in order, imported from a text file of IDs. */
export interface BoardSet {
  uuid: string
  game: string
  title: string
  boards: SetBoard[]
}

/** A set, with how the player has done on each board. */
export interface SetProgress extends Omit<BoardSet, 'boards'> {
  boards: (SetBoard & BoardRecord)[]
  /** How many boards have been played to an end. */
  done: number
  medals: MedalCounts
  /** The number of the first board not done, or else of the first that is short of gold. */
  next?: number
}

export type SetSummary = Omit<SetProgress, 'boards'> & { total: number }

export interface LineProblem {
  line: number
  message: Message
}

/** What storing a set changed. */
export interface StoredSet {
  uuid: string
  title: string
  outcome: 'added' | 'updated' | 'unchanged'
  boards: number
  newBoards: number
}

/** Pasted text has no `file`. `problems` are the first of `problemCount` lines that were left out. */
export interface ImportedSet extends StoredSet {
  file?: string
  game: string
  problems: LineProblem[]
  problemCount: number
}

export function describeSetImport({ outcome, boards, newBoards }: StoredSet): Message {
  return outcome === 'updated' ? msg('sets.updated', { boards, newBoards }) : msg(`sets.${outcome}`, { boards })
}
