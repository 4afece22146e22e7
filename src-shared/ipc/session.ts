import type { Move, ParamCheck, ParamValues, Setup } from '../game'
import type { Branch, GamePreview, PlayUpdate, PlayView, Stride } from '../play'
import type { Score, ScoreGroup } from '../scores'

export interface AtTable {
  table: string
}

/** Changes arrive as `tableUpdated` events. A request that makes one answers with the version to wait for. */
export type Version = number

export interface PlayRequests {
  resumeGame(input: { game: string }): PlayView
  previewGame(input: { game: string }): GamePreview | undefined
  closeTable(input: AtTable): void

  /** Answers with the reason instead, if a move is illegal. */
  move(input: AtTable & { moves: Move[] }): Version | string
  undo(input: AtTable & { stride: Stride; held: boolean }): Version
  redo(input: AtTable & { stride: Stride; held: boolean }): Version
  returnToLatestGame(input: AtTable): Version
  restart(input: AtTable): Version
  seek(input: AtTable & { ply: number }): Version
  listBranches(input: AtTable): Branch[]
  followBranch(input: AtTable & { tip: number; ply?: number }): Version
  queryBoard(input: AtTable & { name: string; args: number[] }): unknown
  boardText(input: AtTable): string

  newGame(input: AtTable & { params?: string; setup?: Setup }): Version
  enterGameId(input: AtTable & { text: string }): Version
  cancelNewGame(): void
  parseParams(input: { game: string; params: string }): ParamValues
  checkParams(input: { game: string; values: ParamValues }): ParamCheck
  /** Asks where; false if the player cancels. */
  saveGameFile(input: AtTable): boolean
  loadGameFile(input: AtTable): Version

  listScoreGroups(): ScoreGroup[]
  listScores(input: { game: string; params?: string }): Score[]
  watchScore(input: { uuid: string }): PlayView
  /** Makes the recording on this table its game's current play. */
  playOn(input: AtTable): void
}

export interface PlayEvents {
  tableUpdated: PlayUpdate
  /** Sent once the score is safely stored. */
  scoreSaved: { play: string }
}
