import type { Message } from '../../messages'
import type { Bests, LevelRef, PackKind } from './library'
import type { ParFilter, Standing } from './par'

/** Both ends count. */
export type Range = [least: number, most: number]

export interface LevelFilter {
  /** A pack's UUID; every pack if absent. */
  pack?: string
  /** Words that must all be in the title or author of the level or its pack. */
  text?: string
  solved?: boolean
  par?: ParFilter
  /** The board's longer side. */
  size?: Range
  boxes?: Range
  /** Only levels that have another copy, in any orientation, with copies side by side. */
  duplicates?: boolean
}

/** Enough of a level to show it in a list. */
export interface LevelCard extends LevelRef {
  key: string | null
  problem: Message | null
  title: string
  author: string
  packTitle: string
  packKind: PackKind
  rows: string[]
  boxes: number
  /** The player's own. */
  bests?: Bests
  standing: Standing
  /** Among the solver's and the optimiser's. */
  solverBests?: Bests
  /** The first few other copies, of `copyCount`. */
  copies: { packTitle: string; number: number }[]
  copyCount: number
}

export type LevelDetails = LevelCard & { notes: string }

/** `unhidden` is the player's own and the engine's. `others` are imported ones that the player did not claim. */
export const WHOSE = ['unhidden', 'mine', 'engine', 'others', 'all'] as const
export type Whose = (typeof WHOSE)[number]

export const SOLUTION_ORDERS = ['recent', 'pack', 'title', 'moves', 'pushes'] as const
export type SolutionOrder = (typeof SOLUTION_ORDERS)[number]

export interface SolutionFilter {
  pack?: string
  text?: string
  whose: Whose
  order: SolutionOrder
}

/** A level with its bests among the solutions that a filter lets through. */
export interface SolvedCard {
  key: string
  /** Absent if the level is in no pack any more. */
  place?: LevelRef
  packTitle: string
  number: number
  title: string
  author: string
  rows: string[]
  bests: Bests
}

/** What an export of improved solutions wrote. */
export interface ImprovedExport {
  path: string
  levels: number
  solutions: number
}
