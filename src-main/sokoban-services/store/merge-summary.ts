import { msg } from '@shared/messages'
import type { MergeReport, NotMerged } from '../../store/merge/report'

/** By field of `merge --json`. `notes` counts the notes, titles, authors and groups added to things that were here already. */
const ADDED = {
  packs: { code: 'merge.sokoban.packs', rank: 0 },
  levels: { code: 'merge.sokoban.levels', rank: 0 },
  solutions: { code: 'merge.sokoban.solutions', rank: 0 },
  snapshots: { code: 'merge.sokoban.snapshots', rank: 0 },
  favourites: { code: 'merge.sokoban.favourites', rank: 2 },
  tags: { code: 'merge.sokoban.tags', rank: 2 },
  skins: { code: 'merge.sokoban.skins', rank: 2 },
  drawings: { code: 'merge.sokoban.drawings', rank: 4 },
  notes: { code: 'merge.sokoban.notes', rank: 4 },
} as const

const NOT_MERGED = {
  packTitle: 'merge.sokoban.packTitle',
  packAuthor: 'merge.sokoban.packAuthor',
  packGroup: 'merge.sokoban.packGroup',
  levelTitle: 'merge.sokoban.levelTitle',
  levelAuthor: 'merge.sokoban.levelAuthor',
  solutionTitle: 'merge.sokoban.solutionTitle',
  snapshotTitle: 'merge.sokoban.snapshotTitle',
  skinTitle: 'merge.sokoban.skinTitle',
  skinLayout: 'merge.sokoban.skinLayout',
  invalidSolution: 'merge.sokoban.invalidSolution',
} as const

type Field = keyof typeof ADDED

/** How many of each thing the merge of Sokoban's data has added so far, and what it has left out. */
export interface SokobanMergeSummary extends Record<Field, number> {
  notMerged: (NotMerged & { kind: keyof typeof NOT_MERGED })[]
}

export function emptySummary(): SokobanMergeSummary {
  return {
    packs: 0,
    levels: 0,
    solutions: 0,
    snapshots: 0,
    favourites: 0,
    tags: 0,
    skins: 0,
    drawings: 0,
    notes: 0,
    notMerged: [],
  }
}

export function reportOf(summary: SokobanMergeSummary): MergeReport {
  return {
    added: (Object.keys(ADDED) as Field[]).map((field) => {
      const count = summary[field]
      const { code, rank } = ADDED[field]
      const directions = field === 'drawings' ? msg('merge.sokoban.whereDrawingsAre') : undefined
      return { field, count, message: msg(code, { count }), rank, directions }
    }),
    notMerged: summary.notMerged.map((fields) => {
      const values = { name: fields.name, theirs: fields.theirs ?? '' }
      return { fields, message: msg(NOT_MERGED[fields.kind], values) }
    }),
  }
}
