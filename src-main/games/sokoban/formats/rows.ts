// Tells the rows of a board from the text around it, one line at a time.
import { MAX_SIDE } from '@shared/games/sokoban/squares'

const SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g
const PLAIN = /^[ \t#@+$*.\-_pPbB]+$/
const CODED = /^[ \t#@+$*.\-_pPbB\d()|]+$/
const INVALID = /[^ \t#@+$*.\-_pPbB]/gu
/** With more invalid characters than this, a line is text in a frame rather than a mistyped row. */
const MAX_TYPOS = 2

/** Undoes what web pages and word processors do to a row, and drops a comment after it. */
export function cleanRow(line: string): string {
  if (PLAIN.test(line)) return line
  const comment = line.search(/\s(?:;|\/\/)/)
  const row = comment > 0 && line.lastIndexOf('#', comment) > line.indexOf('#') ? line.slice(0, comment) : line
  return row.replace(SPACES, ' ').replaceAll('…', '...').trimEnd()
}

/** A row, or several run-length rows, with at least one wall. */
export function isWalledRow(line: string): boolean {
  if (!line.includes('#')) return false
  if (PLAIN.test(line)) return true
  const row = cleanRow(line)
  if (PLAIN.test(row)) return true
  // "#2." and "#7 (b)" are titles, and "## 12" is a heading.
  const hasWalls = /[\d)]#|\||^\d+[-_]/.test(row) || row.indexOf('#') < row.lastIndexOf('#')
  return hasWalls && CODED.test(row) && !/\d$|(?<!\d)0/.test(row) && !/^\s*#+ +\d+\.?(?: +#+)?$/.test(row)
}

/** Empty floor or decoration, which is a row only where it touches a board. "500+" and "B" are titles even there. */
export function isWallessRow(line: string): boolean {
  const row = cleanRow(line)
  // A bar ends a run-length row, and no title.
  if (row.includes('|')) return /^[ $*.\-_bB\d()|]+$/.test(row) && !/\d(?:\||$)/.test(row)
  return /^[ \t$*.\-_]+$/.test(row) || (/^ *\d*[-_]/.test(row) && /^[ $*.\-_bB\d]*[$*.\-_bB]$/.test(row))
}

/** A row but for a mistyped character or two. */
export function isMistypedRow(line: string): boolean {
  const row = cleanRow(line).trim()
  if (!/^[-_]*#/.test(row) || !/#[-_]*$/.test(row.slice(-MAX_SIDE)) || /\d/.test(row)) return false
  return row.length - row.replace(INVALID, '').length <= MAX_TYPOS
}

/** Walls with no player, box or goal are a banner, and so is a line or two of anything but a player. */
export function isBanner(lines: readonly string[]): boolean {
  const tall = lines.length > 2 || lines.some((line) => line.includes('|'))
  const pieces = tall ? /[@+$*.pPbB]/ : /[@+]/
  // In a framed word like "# Bob. #", letters and stops are no pieces.
  return !lines.some((line) => (!isWalledRow(line) && isMistypedRow(line) ? /[@$]/ : pieces).test(cleanRow(line)))
}
