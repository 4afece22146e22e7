import type { Database } from 'better-sqlite3'
import type { LevelRef } from '@shared/games/sokoban/library'
import { copying } from '../../../store/merge/sql'
import type { SokobanMergeSummary } from '../../store/merge-summary'
import { builtInFinder } from '../sql/built-in'
import { joinLabels, type Labels } from './labels'
import { identityOf, levelsOf, mergeLevels } from './levels'

interface PackRow extends Required<Labels> {
  uuid: string
  kind: string
  source_title: string
  group_name: string | null
}

/** Where one of their levels is now that the packs are merged. */
export type PlaceHere = (theirs: LevelRef) => LevelRef

const COLUMNS = 'uuid, kind, title, source_title, author, notes, group_name'

/** Copies the packs that we lack, and adds to those we have the levels and notes that they lack. */
export function mergePacks(db: Database, summary: SokobanMergeSummary): PlaceHere {
  const theirPacks = db.prepare<[], PackRow>(`SELECT ${COLUMNS} FROM theirs.packs ORDER BY position`).all()
  // Two packs that are apart over there stay apart.
  const selectCandidates = db.prepare<[PackRow], PackRow>(`
    SELECT ${COLUMNS} FROM main.packs
    WHERE uuid = @uuid OR (kind = @kind AND (source_title = @source_title OR (kind = 'own' AND title = @title))
      AND uuid NOT IN (SELECT uuid FROM theirs.packs))
    ORDER BY uuid = @uuid DESC, title = @title DESC, position`)
  const copyPack = db.prepare(
    copying(db, 'packs', 'their.uuid = @uuid', { position: '(SELECT ifnull(max(position), 0) + 1 FROM main.packs)' }),
  )
  const relabel = db.prepare(
    'UPDATE main.packs SET title = @title, author = @author, notes = @notes WHERE uuid = @uuid',
  )
  const mergeGroup = groupMerger(db, summary)
  const hasBuiltInPacks = db.prepare("SELECT 1 FROM main.packs WHERE kind = 'built-in'").get() !== undefined
  const selectTheirKey = db
    .prepare<[string, number], string>('SELECT key FROM theirs.levels WHERE pack = ? AND number = ?')
    .pluck()
  const findBuiltIn = builtInFinder(db)

  const merged = new Map<string, { pack: string; numbers: Map<number, number> }>()
  for (const their of theirPacks) {
    // Built-in packs come only to a store that the app has never opened, where its next launch brings them up to date.
    if (their.kind === 'built-in' && hasBuiltInPacks) {
      mergeGroup(their.uuid, their.group_name)
      continue
    }
    const our = selectCandidates.all(their).find((candidate) => isSamePack(db, candidate, their))
    if (our) {
      // The title that we renamed the pack from is not worth a mention.
      const title = their.title === our.source_title ? '' : their.title
      const joined = joinLabels(summary, 'pack', our, { ...their, title })
      if (joined) relabel.run({ ...joined, uuid: our.uuid })
      mergeGroup(our.uuid, their.group_name)
    } else {
      copyPack.run(their)
      if (their.kind !== 'built-in') summary.packs++
    }
    merged.set(their.uuid, { pack: (our ?? their).uuid, numbers: mergeLevels(db, summary, their, our ?? their) })
  }
  return ({ pack, number }) => {
    const here = merged.get(pack)
    if (here) return { pack: here.pack, number: here.numbers.get(number) ?? number }
    // Another release may have arranged the built-in levels in other packs.
    return findBuiltIn(selectTheirKey.get(pack, number) ?? null) ?? { pack, number }
  }
}

/** Puts a pack of ours in the group that it has over there, unless it is in one here. */
function groupMerger(db: Database, summary: SokobanMergeSummary): (uuid: string, theirs: string | null) => void {
  const select = db.prepare<[string], PackRow>(`SELECT ${COLUMNS} FROM main.packs WHERE uuid = ?`)
  const update = db.prepare('UPDATE main.packs SET group_name = ? WHERE uuid = ?')
  return (uuid, theirs) => {
    const our = select.get(uuid)
    if (!our || !theirs || our.group_name === theirs) return
    if (our.group_name) summary.notMerged.push({ kind: 'packGroup', name: our.title, theirs })
    else summary.notes += update.run(theirs, uuid).changes
  }
}

/** Titles are no keys: an imported pack is ours only if we have most of its levels. */
function isSamePack(db: Database, our: PackRow, their: PackRow): boolean {
  if (our.uuid === their.uuid || their.kind === 'own') return true
  const known = new Set(levelsOf(db, 'main', our.uuid).map((level) => identityOf(level, our.kind)))
  const levels = levelsOf(db, 'theirs', their.uuid)
  return (
    levels.length === 0 || levels.filter((level) => known.has(identityOf(level, their.kind))).length > levels.length / 2
  )
}
