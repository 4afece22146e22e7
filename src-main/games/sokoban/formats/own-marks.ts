// What an export says that .sok has no field for. Each mark is a `::` comment, which other programs skip.
import type { Origin } from '@shared/games/sokoban/library'
import { cleanTitle } from './notes'
import type { PackMark } from './parsed'

export type Mark =
  /** Before the first level of a pack. */
  | { pack: PackMark }
  /** Before a board of so many lines, which might otherwise pass for a banner or for text. */
  | { rows: number }
  /** After a solution's moves. */
  | { origin: Origin }

const PREFIX = ':: Quadrille '
const ORIGINS: Origin[] = ['played', 'assisted', 'solver', 'optimiser']

export function writeMark(mark: Mark): string {
  return PREFIX + JSON.stringify(mark)
}

/** A mark that is damaged, or from a later release, is an ordinary comment. */
export function readMark(line: string): Mark | undefined {
  if (!line.startsWith(PREFIX)) return undefined
  try {
    const { pack, rows, origin } = JSON.parse(line.slice(PREFIX.length))
    if (Number.isInteger(rows) && rows > 0) return { rows }
    if (ORIGINS.includes(origin)) return { origin }
    const [title, author, notes] = [pack.title, pack.author, pack.notes].map((text) =>
      typeof text === 'string' ? text : '',
    )
    return { pack: { title: cleanTitle(title), author: cleanTitle(author), notes, own: pack.own === true } }
  } catch {
    return undefined
  }
}
