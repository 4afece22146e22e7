import { listOf, msg, type Message } from '@shared/messages'

/** Something that the backup has and the merge did not take. */
export interface NotMerged {
  kind: string
  /** What the thing is called here. */
  name: string
  /** What the backup has instead, if that is text. */
  theirs?: string
}

/** How many of one kind of thing a merge added. */
export interface Added {
  field: string
  count: number
  /** A phrase such as "2 scores". */
  message: Message
  /** Lower ranks are listed first. Plays and scores have rank 1, and settings rank 3. */
  rank: number
  /** A sentence that says where to find them. */
  directions?: Message
}

/** What one step of a merge did, both as fields for programs and as messages. */
export interface MergeReport {
  /** Every field, even if its count is 0. */
  added: Added[]
  notMerged: { fields: NotMerged; message: Message }[]
}

/** What `merge --json` prints: a count for each field, and `notMerged`. */
export interface MergeSummary {
  [field: string]: number | NotMerged[]
  notMerged: NotMerged[]
}

export interface MergeResult {
  summary: MergeSummary
  description: Message
}

export function resultOf(reports: MergeReport[]): MergeResult {
  const whole: MergeReport = {
    added: reports.flatMap(({ added }) => added).sort((one, other) => one.rank - other.rank),
    notMerged: reports.flatMap(({ notMerged }) => notMerged),
  }
  const counts = Object.fromEntries(whole.added.map(({ field, count }) => [field, count]))
  return {
    summary: { ...counts, notMerged: whole.notMerged.map(({ fields }) => fields) },
    description: describe(whole),
  }
}

/** What was added and where to find it, then a line for each thing that was not. */
function describe({ added, notMerged }: MergeReport): Message {
  const arrived = added.filter(({ count }) => count > 0)
  const things = arrived.map(({ message }) => message)
  const left = notMerged.map(({ message }) => msg('merge.listItem', { sentence: message }))
  const nothing = left.length > 0 ? msg('merge.nothingAdded') : msg('merge.nothingNew')
  const lines = [
    things.length > 0 ? msg('merge.added', { things: listOf('and', things) }) : nothing,
    ...arrived.flatMap(({ directions }) => directions ?? []),
    ...(left.length > 0 ? ['', msg('merge.notMerged'), ...left] : []),
  ]
  return msg('common.verbatim', { text: listOf('lines', lines) })
}
