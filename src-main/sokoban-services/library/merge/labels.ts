import type { SokobanMergeSummary } from '../../store/merge-summary'

/** The words that people attach to a thing. */
export interface Labels {
  title: string
  author?: string
  notes?: string
}

type Labelled = 'pack' | 'level' | 'solution' | 'snapshot'

/** Whether `ours` already says all that `theirs` does. */
export function covers(ours: Labels, theirs: Labels): boolean {
  return (
    (!theirs.title || theirs.title === ours.title) &&
    (!theirs.author || theirs.author === ours.author) &&
    joinedNotes(ours.notes, theirs.notes) === (ours.notes ?? '')
  )
}

/**
 * The labels of a thing that both have, if they are to change: the notes of both, and their title and author where we
 * have none. Where we have another, theirs is named in the summary. `name` is how the player knows the thing.
 */
export function joinLabels(
  summary: SokobanMergeSummary,
  kind: Labelled,
  ours: Labels,
  theirs: Labels,
  name = ours.title,
): Required<Labels> | undefined {
  const { title, author = '', notes = '' } = ours
  const joined = {
    title: title || theirs.title,
    author: author || (theirs.author ?? ''),
    notes: joinedNotes(notes, theirs.notes),
  }
  if (theirs.title && theirs.title !== joined.title) {
    summary.notMerged.push({ kind: `${kind}Title`, name, theirs: theirs.title })
  }
  if ((kind === 'pack' || kind === 'level') && theirs.author && theirs.author !== joined.author) {
    summary.notMerged.push({ kind: `${kind}Author`, name, theirs: theirs.author })
  }
  if (joined.title === title && joined.author === author && joined.notes === notes) return undefined
  summary.notes++
  return joined
}

/** Line by line, so that notes do not grow as two computers exchange backups. */
function joinedNotes(ours = '', theirs = ''): string {
  if (ours.includes(theirs)) return ours
  if (theirs.startsWith(ours)) return theirs
  const known = new Set(ours.split('\n'))
  const lacking = theirs.split('\n').filter((line) => !known.has(line))
  return lacking.some(Boolean) ? [ours, ...lacking].join('\n') : ours
}
