import { z } from 'zod'
import { request } from '../../../ipc/request'
import type { Message } from '../../../messages'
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

const savedCopy = drawing.partial({ title: true }).extend({ place, packTitle: z.string() })
const saving = z.object({
  drawing,
  packTitle: shortText.trim().min(1),
  replacing: savedCopy.optional(),
  evenIfThere: z.boolean().optional(),
})

export const editor = {
  inspect: request(z.object({ rows })).answers<Inspection>(),
  /** Cancels the search before it, which then answers `unknown`. */
  solve: request(z.object({ rows, seconds: z.number().positive().max(MAX_SECONDS) })).answers<SolverVerdict>(),
  /** Picks a seed if it is blank. Gives nothing if cancelled. */
  generate: request(z.object({ grade: shortText, seed: shortText })).answers<Drawing | undefined>(),
  stop: request(z.enum(['solve', 'generate'])),
  open: request(place).answers<OpenedDrawing>(),
  /** The first level on the clipboard, playable or not. */
  paste: request().answers<Drawing>(),
  /** The copy under its present number and pack title; nothing if it has been removed or changed. */
  findSavedCopy: request(savedCopy).answers<SavedCopy | undefined>(),
  save: request(saving).answers<SavedCopy>(),
  /** Asks where, and gives the file's path unless the player cancelled. */
  export: request(drawing).answers<string | undefined>(),
}

export interface EditorEvents {
  drawingSearched: { positions: number }
}
