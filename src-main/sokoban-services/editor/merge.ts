import { randomUUID } from 'node:crypto'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import {
  contentOf,
  DRAFT_SETTING,
  drawingOfDraft,
  EMPTY_ROOM,
  SET_ASIDE_PREFIX,
  storableHistory,
  type StoredDraft,
} from '@shared/games/sokoban/drafts'
import { MAX_LEVEL_MOVES, MAX_SIDE } from '@shared/games/sokoban/squares'
import { settingRepository } from '../../store/repositories/settings'
import type { SokobanMergeSummary } from '../store/merge-summary'

const text = z.string().default('')
const patch = z.string().regex(/^\d+x\d+:[\da-p]*$/)
/** The patches after the last step that is anything else: another drawing, or damage. */
const patches = z
  .array(z.unknown())
  .transform((steps) => steps.slice(steps.findLastIndex((step) => !patch.safeParse(step).success) + 1).map(String))
const drawingSchema = z.looseObject({
  rows: z.array(z.string().max(MAX_SIDE)).max(MAX_SIDE),
  title: text,
  author: text,
  notes: text,
  solution: z.string().max(MAX_LEVEL_MOVES).optional().catch(undefined),
  history: z.object({ past: patches, future: patches }).transform(storableHistory).optional().catch(undefined),
})
const keptSchema = z.object({ kept: text.catch('') })

export function isDrawingSetting(name: string): boolean {
  return name === DRAFT_SETTING || name.startsWith(SET_ASIDE_PREFIX)
}

/**
 * Sets aside each of `drawings` that is nowhere here, with its Undo. `theirDraft`, the one open in their editor, is also opened in
 * ours, unless that holds unsaved work; the editor then takes it off the list.
 */
export function mergeDrawings(
  db: Database,
  summary: SokobanMergeSummary,
  theirDraft: unknown,
  drawings: unknown[],
): void {
  const settings = settingRepository(db)
  const ours = Object.entries(settings.all()).filter(([name]) => isDrawingSetting(name))
  const known = new Set(ours.flatMap(([, value]) => draftOf(value) ?? []).map(contentOf))
  const ourDraft = draftOf(settings.get(DRAFT_SETTING))

  for (const value of [theirDraft, ...drawings]) {
    const draft = draftOf(value)
    if (!draft || known.has(contentOf(draft))) continue
    const isNew = isOnlyCopy(db, draft)
    const isOpened = value === theirDraft && (!ourDraft || (isNew && !isOnlyCopy(db, ourDraft)))
    if (isOpened) settings.set(DRAFT_SETTING, isNew ? draft : { ...draft, kept: keptSchema.parse(value).kept })
    if (!isNew) continue
    settings.set(SET_ASIDE_PREFIX + randomUUID(), { setAsideAt: Date.now(), ...draft })
    known.add(contentOf(draft))
    summary.drawings++
  }
}

/** It counts as unsaved, since a file that it was exported to may be on another computer. */
function draftOf(value: unknown): StoredDraft | undefined {
  const { data } = drawingSchema.safeParse(value)
  return data && { ...data, version: 1, kept: '' }
}

/** Whether it is neither the empty room nor a level in the library. */
function isOnlyCopy(db: Database, draft: StoredDraft): boolean {
  const { rows, title, author, notes } = drawingOfDraft(draft)
  const board = rows.join('\n')
  if (board === EMPTY_ROOM.join('\n') && !draft.title && !notes) return false
  return !db
    .prepare(
      `SELECT 1 FROM main.levels JOIN main.packs ON uuid = pack
      WHERE board = ? AND levels.title = ? AND ? IN (levels.author, packs.author) AND levels.notes = ?`,
    )
    .get(board, title, author, notes)
}
