import { counted } from './count'

/** How many of each thing a merge added. */
export interface MergeCounts {
  packs: number
  levels: number
  solutions: number
  snapshots: number
  plays: number
  scores: number
  skins: number
  settings: number
  drawings: number
  /** Notes, titles and authors, of things that were here already. */
  notes: number
}

/** Something that the backup has and the merge did not take. */
export interface NotMerged {
  kind: keyof typeof NOT_MERGED
  /** What the thing is called here. */
  name: string
  /** What the backup has instead, if that can be put in words. */
  theirs?: string
}

export interface MergeSummary extends MergeCounts {
  notMerged: NotMerged[]
}

const NOUNS: Record<keyof MergeCounts, string> = {
  packs: 'pack',
  levels: 'level',
  solutions: 'solution',
  snapshots: 'snapshot',
  plays: 'game',
  scores: 'score',
  skins: 'skin',
  settings: 'setting',
  drawings: 'drawing',
  notes: 'note',
}

const NOT_MERGED = {
  packTitle: (name, theirs) => `The pack “${name}” is called “${theirs}” in the backup.`,
  packAuthor: (name, theirs) => `The pack “${name}” is by “${theirs}” in the backup.`,
  levelTitle: (name, theirs) => `The level “${name}” is called “${theirs}” in the backup.`,
  levelAuthor: (name, theirs) => `The level “${name}” is by “${theirs}” in the backup.`,
  solutionTitle: (name, theirs) => `The solution “${name}” is called “${theirs}” in the backup.`,
  snapshotTitle: (name, theirs) => `The snapshot “${name}” is called “${theirs}” in the backup.`,
  skinTitle: (name, theirs) => `The skin “${name}” is called “${theirs}” in the backup.`,
  skinLayout: (name) => `The skin “${name}” is cut up differently in the backup.`,
  setting: (name, theirs) =>
    theirs
      ? `The setting “${name}” is “${theirs}” in the backup.`
      : `The setting “${name}” is different in the backup.`,
  invalidSolution: (name) => `A solution of “${name}” in the backup does not solve that level.`,
} satisfies Record<string, (name: string, theirs?: string) => string>

/** What was added and where to find it, then a line for each thing that was not. */
export function describeMerge(summary: MergeSummary): string {
  const lines = [describeAdded(summary)]
  if (summary.plays > 0) lines.push('Where both had a game, Undo at the start of one leads to the other.')
  if (summary.drawings > 0) lines.push('Drawings are in the level editor, on the sheet or under Set aside.')
  if (summary.notMerged.length > 0) lines.push('', 'Left as it is on this computer:')
  return [...lines, ...summary.notMerged.map(({ kind, name, theirs }) => `• ${NOT_MERGED[kind](name, theirs)}`)].join(
    '\n',
  )
}

function describeAdded(summary: MergeSummary): string {
  const added = (Object.keys(NOUNS) as (keyof MergeCounts)[])
    .filter((kind) => summary[kind] > 0)
    .map((kind) => counted(summary[kind], NOUNS[kind]))
  if (added.length > 0) return `Added ${new Intl.ListFormat('en-GB').format(added)}.`
  return summary.notMerged.length > 0 ? 'Nothing was added.' : 'Everything in that backup was already here.'
}
