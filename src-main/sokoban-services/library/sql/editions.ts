// Compares a pack in the library with a file that may be another copy of it.
import { isNumbering } from '../../../games/sokoban/formats/titles'
import type { LevelRecord, PackRecord } from '../../../games/sokoban/records'

export type Edition = Pick<PackRecord, 'kind' | 'author' | 'notes'> & { uuid: string; levels: LevelRecord[] }

type Identity = (level: LevelRecord) => string | null

/** Those of `levels` that have no drawing among `others`. Each of the others stands for one level at most. */
export function drawingsNotIn(levels: LevelRecord[], others: LevelRecord[]): LevelRecord[] {
  return unpaired(levels, others, ({ board }) => board)
}

/** Like `drawingsNotIn`, but a turned or redecorated room is the same level. */
export function levelsNotIn(levels: LevelRecord[], others: LevelRecord[]): LevelRecord[] {
  return unpaired(drawingsNotIn(levels, others), drawingsNotIn(others, levels), ({ key }) => key)
}

/** The file's levels, with the library's whole copy in place of a last one that was cut off part-way. */
export function withLastWhole(levels: LevelRecord[], edition: Edition): LevelRecord[] {
  const last = levels.at(-1)
  const whole = last && levelsNotIn(edition.levels, levels.slice(0, -1)).find((level) => isStartOf(last, level))
  return whole ? levels.with(-1, whole) : levels
}

/**
 * Titles are not unique. A pack of the same title is an earlier edition only if the new one has most of its levels, or
 * has nothing but its levels, as a file of one level and its solutions has.
 */
export function earlierEdition(pack: PackRecord, sameTitled: Edition[]): Edition | undefined {
  const matches = sameTitled
    .map((edition) => {
      const missing = levelsNotIn(edition.levels, withLastWhole(pack.levels, edition))
      return { edition, shared: edition.levels.length - missing.length }
    })
    .filter(({ edition, shared }) => shared > edition.levels.length / 2 || shared === pack.levels.length)
  matches.sort((a, b) => b.shared - a.shared || a.edition.levels.length - b.edition.levels.length)
  return sameTitled.find((edition) => isSame(edition, pack)) ?? matches[0]?.edition
}

export function isSame(edition: Edition, pack: Omit<Edition, 'uuid'>): boolean {
  const authorOf = ({ author }: LevelRecord): string => author || pack.author
  const fields = ['board', 'title', 'notes'] as const
  return (
    edition.author === pack.author &&
    edition.notes === pack.notes &&
    edition.levels.length === pack.levels.length &&
    edition.levels.every((level, index) => {
      const other = pack.levels[index]
      return authorOf(level) === authorOf(other) && fields.every((field) => level[field] === other[field])
    })
  )
}

function unpaired(levels: LevelRecord[], others: LevelRecord[], identity: Identity): LevelRecord[] {
  const free = Map.groupBy(others, identity)
  free.delete(null)
  return levels.filter((level) => !free.get(identity(level))?.pop())
}

/** The cut may fall in the board, whose indent then differs, or in the text under it. */
function isStartOf(part: LevelRecord, whole: LevelRecord): boolean {
  if (part.board === whole.board) {
    const startsTitle = isNumbering(part.title) || whole.title.startsWith(part.title)
    // A property that is cut inside its key reads as one more note.
    const startsNotes = whole.notes.startsWith(part.notes.replace(/(?:^|\n+)[\w;]*$/, ''))
    return startsTitle && startsNotes && whole.author.startsWith(part.author)
  }
  if (part.key !== null && part.key !== whole.key) return false
  const [start, all] = [part, whole].map(({ board }) => board.replace(/^ +/gm, ''))
  return start !== '' && all.startsWith(start)
}
