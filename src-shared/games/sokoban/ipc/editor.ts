import type { Drawing, LevelRef } from '../library'
import type { Deadlock } from '../play'

/** What can be said of a drawing at once, without a search. */
export interface Inspection {
  /** Why it cannot be played. */
  problems: string[]
  /** Why it can be played but never won. */
  deadlock?: Deadlock['kind']
  /** Boxes and goals outside the room, which are only decoration. */
  strays: number
  /** The cells to blame for the problems or the deadlock. */
  faults: number[]
}

export type SolverVerdict =
  | { outcome: 'solved'; lurd: string; moves: number; pushes: number }
  | { outcome: 'impossible' }
  | { outcome: 'unknown' }

/** A level in one of the player's own packs, as it was when last saved or opened. */
export interface SavedCopy {
  place: LevelRef
  packTitle: string
  rows: string[]
  /** A copy that the first release remembered has none of these three. */
  title?: string
  author?: string
  notes?: string
}

export interface Saving {
  drawing: Drawing
  packTitle: string
  /** The level to save over, wherever it is by now. If it is gone or has changed, the drawing is added instead. */
  replacing?: SavedCopy
  /** Adds the level even if the pack has one that is alike in every way. */
  evenIfThere?: boolean
}

export interface OpenedDrawing {
  drawing: Drawing
  copy?: SavedCopy
}

export interface EditorRequests {
  inspectDrawing(input: { rows: string[] }): Inspection
  /** Cancels the search before it, which then answers `unknown`. */
  solveDrawing(input: { rows: string[]; seconds: number }): SolverVerdict
  stopSolvingDrawing(): void

  openDrawing(place: LevelRef): OpenedDrawing
  /** The first level on the clipboard, playable or not. */
  pasteDrawing(): Drawing
  /** The copy under its present number and pack title; nothing if it has been removed or changed. */
  findSavedCopy(copy: SavedCopy): SavedCopy | undefined
  saveDrawing(input: Saving): SavedCopy
  /** Asks where, and gives the file's path unless the player cancelled. */
  exportDrawing(drawing: Drawing): string | undefined

  /** Picks a seed if it is blank. Gives nothing if cancelled. */
  generateDrawing(input: { grade: string; seed: string }): Drawing | undefined
  stopGeneratingDrawing(): void
}

export interface EditorEvents {
  drawingSearched: { positions: number }
}
