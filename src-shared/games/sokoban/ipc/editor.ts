import { z } from 'zod'
import { request } from '../../../ipc/request'
import type { Message } from '../../../messages'
import type { Difficulty } from '../difficulty'
import type { Drawing, LevelRef } from '../library'
import type { Deadlock } from '../play'
import { drawing, place, rows, shortText } from './schemas'

/** What can be said of a drawing at once, without a search. */
export interface Inspection {
  /** Why it cannot be played. */
  problems: Message[]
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

/** What the solutions found so far say of a level. Cells are those of its rows. */
export interface Findings {
  /** Every one found, the one with the fewest pushes first. */
  solutions: string[]
  /** Whether no solution has fewer pushes than that. */
  proven: boolean
  /** Where neither the player nor a box ever stands in any of them. */
  unusedFloor: number[]
  /** The boxes that none of them pushes. */
  unmovedBoxes: number[]
}

export interface PastedSquares {
  rows: string[]
  /** Whether the text is a level, rather than a part of one. */
  isLevel: boolean
}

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

const MAX_SECONDS = 3600

const seconds = z.number().min(0).max(MAX_SECONDS)
const savedCopy = drawing.partial({ title: true }).extend({ place, packTitle: z.string() })
const saving = z.object({
  drawing,
  packTitle: shortText.trim().min(1),
  replacing: savedCopy.optional(),
  evenIfThere: z.boolean().optional(),
})

export const editor = {
  inspect: request(z.object({ rows })).answers<Inspection>(),
  /** Cancels the search before it, which then answers `unknown`. `known` is the answer if it solves the level. */
  solve: request(z.object({ rows, seconds, known: z.string().optional() })).answers<SolverVerdict>(),
  /** Looks for fewer pushes, unless given no time. It is cancelled as `solve` is, and then gives what it has found. */
  study: request(z.object({ rows, seconds, solutions: z.array(z.string()).min(1) })).answers<Findings>(),
  /** Gives nothing if cancelled, or if the level has no solution. */
  rate: request(z.object({ rows })).answers<Difficulty | undefined>(),
  /** Picks a seed if it is blank. Gives nothing if cancelled. */
  generate: request(z.object({ grade: shortText, seed: shortText })).answers<Drawing | undefined>(),
  stop: request(z.enum(['solve', 'rate', 'generate'])),
  open: request(place).answers<OpenedDrawing>(),
  /** The first level on the clipboard, playable or not. */
  paste: request().answers<Drawing>(),
  /** The squares on the clipboard, with their margins if they are only a part of a level. */
  pasteSquares: request().answers<PastedSquares>(),
  /** The smallest level that the moves solve, and the moves written out. */
  levelOfMoves: request(z.string()).answers<{ rows: string[]; lurd: string }>(),
  /** The copy under its present number and pack title; nothing if it has been removed or changed. */
  findSavedCopy: request(savedCopy).answers<SavedCopy | undefined>(),
  save: request(saving).answers<SavedCopy>(),
  /** Asks where, and gives the file's path unless the player cancelled. */
  export: request(drawing).answers<string | undefined>(),
}

export interface EditorEvents {
  drawingSearched: { positions: number }
}
