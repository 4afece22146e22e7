// The editor's drawings as they are stored, which the window and a merge must agree on.
import { rowsOfGrid } from './board'
import { editorGridOf, trimmed, type EditorGrid } from './editor-grid'
import type { SavedCopy } from './ipc/editor'
import type { Drawing } from './library'

/** The setting that holds the drawing that is open in the editor. */
export const DRAFT_SETTING = 'sokoban.editorDraft'
/** Each drawing that is set aside has a setting of its own, whose name begins so. */
export const SET_ASIDE_PREFIX = 'sokoban.setAside.'

export const EMPTY_ROOM = ['#########', '#       #', '#       #', '#   @   #', '#       #', '#       #', '#########']

/** What belongs to a level besides its squares. Undo leaves it alone, unless it goes back to another level. */
export interface DraftDetails {
  title: string
  author: string
  notes: string
  copy?: SavedCopy
  /** The level, as JSON, when it was last opened, saved or exported; empty if the editor has the only copy. */
  kept: string
}

/** Stored as a setting, so a change of shape needs a new version. */
export interface StoredDraft extends DraftDetails {
  version: 1
  rows: string[]
}

export interface SetAsideDraft extends StoredDraft {
  setAsideAt: number
}

/** The level without its margins, as it is played and saved. */
export function drawingOf(grid: EditorGrid, { title, author, notes }: DraftDetails): Drawing {
  const rows = rowsOfGrid(trimmed(grid))
  return { rows, title: title.trim() || 'Untitled', author: author.trim(), notes: notes.trim() }
}

export function drawingOfDraft(draft: StoredDraft): Drawing {
  return drawingOf(editorGridOf(draft.rows), draft)
}

/** The same for two drafts that would be saved as the same level. */
export function contentOf(draft: StoredDraft): string {
  return JSON.stringify(drawingOfDraft(draft))
}
