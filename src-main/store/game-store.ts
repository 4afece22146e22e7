import type { Database } from 'better-sqlite3'
import type { Message } from '@shared/messages'
import type { MergeReport, MergeSummary } from './merge/report'

/** How many rows of each table, or `undefined` where the number cannot be known. */
export type RowCounts = Map<string, number | undefined>

/** What the store must know of a game that has tables or settings of its own. */
export interface GameStore {
  /** The column of each table that holds JSON. */
  jsonColumns: Record<string, string>
  merge: GameMerge
  salvage: GameSalvage
}

export interface GameMerge {
  /** Adds to `main` what the attached database `theirs` has of this game. Plays and scores are merged afterwards. */
  run(db: Database): MergeReport
  /** Whether `run` deals with this setting. */
  mergesSetting(name: string): boolean
  /** Settings that the player did not choose. A missing one is copied, and none is reported. */
  rememberedSettings: string[]
}

/** Salvage copies a damaged database's readable rows to `copy`, and merges that into `restored`, the backup. */
export interface GameSalvage {
  /** Text columns that a row is worth having without. */
  optionalColumns: string[]
  /** Tables whose rows go when the row that they refer to is lost. Those count as losses too. */
  dependentTables: string[]
  /** Tables whose losses show only in their dependent tables, and are not reported themselves. */
  supportingTables: string[]
  /** By table, what its lost rows are called. A count of 0 means that the number is unknown. */
  describeLost: Record<string, (count: number) => Message>
  /** Makes the rows of `copy` consistent, before those that refer to a missing row are removed. */
  repairRows(copy: Database, restored: Database, lost: RowCounts): void
  /** By table, how many rows of `copy` the merge refused as garbled. */
  countRejected(copy: Database, restored: Database): Record<string, number>
  describeRescued(summary: MergeSummary): Message | undefined
}
