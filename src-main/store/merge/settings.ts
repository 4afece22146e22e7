import { isDeepStrictEqual } from 'node:util'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import type { MergeSummary, NotMerged } from '@shared/merge-summary'
import { DRAFT_SETTING } from '@shared/games/sokoban/drafts'
import { settingRepository } from '../repositories/settings'
import { isDrawingSetting, mergeDrawings } from '../../sokoban-services/editor/merge'
import type { PlaceHere } from '../../sokoban-services/library/merge/packs'

/** Set anew by every merge that changes something, so that a running app can tell. */
export const LAST_MERGE = 'lastMerge'
const LAST_LEVEL = 'sokoban.lastLevel'
const LAST_IN_REVERSE = 'sokoban.lastInReverse'
/** What the app remembers by itself, and the player would not call a setting. */
const REMEMBERED = ['builtInPacks', 'lastGame', 'sokoban.libraryPack', 'sokoban.ownPack', 'sokoban.ownPackUuid']

const lastLevelSchema = z.looseObject({
  place: z.object({ pack: z.string(), number: z.int() }).optional(),
  drawing: z.unknown().optional(),
})

/** Copies the settings that we lack, and names those that differ. Call it after the packs and before the games. */
export function mergeSettings(db: Database, summary: MergeSummary, placeHere: PlaceHere): void {
  const settings = settingRepository(db)
  const { [DRAFT_SETTING]: draft, [LAST_LEVEL]: lastLevel, [LAST_IN_REVERSE]: inReverse, ...theirs } = theirSettings(db)
  const drawings = mergeLastLevel(db, lastLevel, inReverse, placeHere)
  for (const [name, their] of Object.entries(theirs)) {
    if (name === LAST_MERGE) continue
    const our = settings.get(name)
    if (isDrawingSetting(name)) drawings.push(their)
    else if (our === undefined) {
      settings.set(name, their)
      if (!REMEMBERED.includes(name)) summary.settings++
    } else if (!REMEMBERED.includes(name) && !isDeepStrictEqual(our, their)) {
      summary.notMerged.push(differingSetting(name, their))
    }
  }
  mergeDrawings(db, summary, draft, drawings)
}

function theirSettings(db: Database): Record<string, unknown> {
  const rows = db.prepare<[], [string, string]>('SELECT name, value FROM theirs.settings WHERE json_valid(value)').raw()
  return Object.fromEntries(rows.all().map(([name, value]) => [name, JSON.parse(value)]))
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

/** "sokoban.showDeadSquares" is named "sokoban: show dead squares". */
function differingSetting(id: string, value: unknown): NotMerged {
  const name = id.replace('.', ': ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  if (typeof value === 'boolean') return { kind: 'setting', name, theirs: value ? 'on' : 'off' }
  return typeof value === 'object' ? { kind: 'setting', name } : { kind: 'setting', name, theirs: String(value) }
}
