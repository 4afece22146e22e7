import { isDeepStrictEqual } from 'node:util'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { DRAFT_SETTING, SET_ASIDE_PREFIX } from '@shared/games/sokoban/drafts'
import { theirSettings } from '../../store/merge/sql'
import { settingRepository } from '../../store/repositories/settings'
import { isDrawingSetting, mergeDrawings } from '../editor/merge'
import type { PlaceHere } from '../library/merge/packs'
import { LAST_IN_REVERSE, LAST_LEVEL } from '../play/settings'
import type { SokobanMergeSummary } from './merge-summary'

const lastLevelSchema = z.looseObject({
  place: z.object({ pack: z.string(), number: z.int() }).optional(),
  drawing: z.unknown().optional(),
})

/** Whether a setting holds a drawing or the level in play. */
export function holdsWork(name: string): boolean {
  return name === LAST_LEVEL || name === LAST_IN_REVERSE || isDrawingSetting(name)
}

/** Merges the settings that hold work. Call it after the packs are merged, and before the plays are. */
export function mergeWorkSettings(db: Database, summary: SokobanMergeSummary, placeHere: PlaceHere): void {
  const theirs = theirSettings(db)
  const inPlay = mergeLastLevel(db, theirs[LAST_LEVEL], theirs[LAST_IN_REVERSE], placeHere)
  const setAside = Object.entries(theirs).flatMap(([name, value]) => (name.startsWith(SET_ASIDE_PREFIX) ? [value] : []))
  mergeDrawings(db, summary, theirs[DRAFT_SETTING], [...inPlay, ...setAside])
}

/**
 * Sokoban resumes at the level of whichever computer played it last. Where the two differ, gives the drawings of
 * those that are in no pack, since nothing else leads to their games.
 */
function mergeLastLevel(db: Database, value: unknown, inReverse: unknown, placeHere: PlaceHere): unknown[] {
  const settings = settingRepository(db)
  const [our, their] = [settings.get(LAST_LEVEL), value].map((source) => lastLevelSchema.safeParse(source).data)
  if (!their) return []
  const playedAt = (schema: string): number =>
    db.prepare<[], number>(`SELECT max(active_at) FROM ${schema}.plays WHERE game = 'sokoban'`).pluck().get() ?? 0
  const here = their.place ? { ...their, place: placeHere(their.place) } : their
  if (isDeepStrictEqual(our, here)) return []
  if (!our || playedAt('theirs') > playedAt('main')) {
    settings.set(LAST_LEVEL, here)
    settings.set(LAST_IN_REVERSE, inReverse)
  }
  return our ? [our.drawing, their.drawing] : []
}
