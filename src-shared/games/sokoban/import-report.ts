import { counted } from '../../count'

export interface ImportProblem {
  line: number
  message: string
}

/** What storing one pack changed. */
export interface StoredPack {
  uuid: string
  outcome: 'added' | 'updated' | 'unchanged'
  newLevels: number
  /** Levels of the pack in the library that the file lacks: those that stayed, and those that the player let go. */
  keptLevels: number
  removedLevels: number
  newSolutions: number
  newSnapshots: number
}

/** What one file held. */
export interface PackFacts {
  title: string
  levels: number
  solutions: number
  /** Broken levels and moves that were left out: the first of `problemCount`. */
  problems: ImportProblem[]
  problemCount: number
}

/** `offer` is what to answer if the kept levels are to be removed after all. */
export type ImportedPack = { file: string; offer?: string } & PackFacts & StoredPack

export interface FileFault {
  file: string
  message: string
  /** It was found in a folder or archive and has no level, as a read-me has none. */
  harmless: boolean
}

export interface ImportReport {
  packs: ImportedPack[]
  faults: FileFault[]
  /** The IDs of the solutions to ask about: are they the player's own? */
  unclaimed: string[]
  cancelled: boolean
}

export interface ImportProgress {
  /** The file being read. */
  file: string
  done: number
  total: number
}

const OUTCOME_WORDS = { added: 'Added', updated: 'Updated', unchanged: 'Already in the library' }

/** What became of a pack, as in "Added: 90 levels, 12 new solutions". */
export function describeImport({ outcome, levels, newLevels, newSolutions, newSnapshots }: ImportedPack): string {
  const parts = [
    counted(levels, 'level'),
    outcome === 'updated' && newLevels > 0 && counted(newLevels, 'new level'),
    newSolutions > 0 && counted(newSolutions, 'new solution'),
    newSnapshots > 0 && counted(newSnapshots, 'new snapshot'),
  ]
  return `${OUTCOME_WORDS[outcome]}: ${parts.filter(Boolean).join(', ')}`
}

/** What became of the levels that the file lacks, if it lacks any. */
export function describeMissing({ keptLevels, removedLevels }: StoredPack): string | undefined {
  if (removedLevels > 0) return `Removed ${counted(removedLevels, 'level')} that this file lacks.`
  return keptLevels > 0 ? `Kept ${counted(keptLevels, 'level')} that this file lacks.` : undefined
}
