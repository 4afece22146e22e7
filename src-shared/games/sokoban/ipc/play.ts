import type { Drawing, LevelBests, LevelRef, Snapshot, SolutionOutcome } from '../library'
import type { CopySubject, Gesture, LevelSource, OpenLevel, Pasted, Reach, Warnings } from '../play'
import type { ImportedSkin, SheetLayout, SkinImage } from '../skins'
import type { AtTable, Version } from '../../../ipc/session'

export interface SokobanRequests {
  /** Without a source: the level played last, or else the first unsolved one. */
  openLevel(input: { source?: LevelSource; reverse?: boolean }): OpenLevel
  /** The level that `openLevel` would choose, with the rows of its present position; none before the first is opened. */
  previewLevel(): Drawing | undefined
  neighbourLevel(input: { place: LevelRef; direction: 1 | -1; unsolvedOnly: boolean }): LevelRef | undefined
  /** Without a source, the solution is shown on its level's last known drawing. */
  watchSolution(input: { solution: string; source?: LevelSource }): OpenLevel
  watchMoves(input: { source: LevelSource; lurd: string }): OpenLevel
  /** Adds a recording, at its present move, to its level's history as a branch. Answers with the level to open. */
  playOnFrom(input: AtTable): LevelSource
  levelBests(input: { key: string }): LevelBests

  /** Answers with nothing if the gesture cannot be carried out. */
  makeGesture(input: AtTable & { gesture: Gesture }): Version | undefined
  /** Where the box or the player on a cell can go. */
  findReach(input: AtTable & { cell: number }): Reach
  findWarnings(input: AtTable): Warnings
  /** Goes back to just before the push that caused the deadlock on the board, if there is one. */
  takeBackDeadlock(input: AtTable): Version

  levelText(input: AtTable & { subject: CopySubject; runLength: boolean }): string
  pasteIntoLevel(input: AtTable & { text: string }): Pasted

  listSnapshots(input: AtTable): Snapshot[]
  saveSnapshot(input: AtTable & { name: string }): void
  /** The table must be in the snapshot's direction of play. */
  loadSnapshot(input: AtTable & { uuid: string }): Version
  renameSnapshot(input: { uuid: string; name: string }): void
  removeSnapshot(input: { uuid: string }): void

  listSkins(): Pick<ImportedSkin, 'id' | 'name'>[]
  loadSkin(input: { id: string }): ImportedSkin | undefined
  /** Asks for a file, and keeps nothing yet. */
  chooseSkinFile(): SkinImage | undefined
  /** Answers with the skin's ID. */
  keepSkin(input: SkinImage & { layout: SheetLayout }): string
  removeSkin(input: { id: string }): void
}

export interface SokobanEvents {
  /** Sent once the solution is safely stored. */
  levelSolved: AtTable & { outcome: SolutionOutcome }
  /** Storing it has failed, and will be tried again. */
  solutionUnsaved: AtTable
}
