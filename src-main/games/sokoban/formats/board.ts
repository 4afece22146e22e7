import { isInputError, quoted } from '@shared/errors'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { msg, type Message } from '@shared/messages'
import { levelProblems } from '../rules/position'
import type { ExpansionLimit } from './limits'
import { cleanRow } from './rows'
import { expandRunLength, toRunLength } from './run-length'

export interface Board {
  /** Plain XSB, without empty margins. */
  rows: string[]
  problem?: Message
}

const XSB_OF_LETTER: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' }
const INVALID = /[^ #@+$*.]/gu
const MAX_CODED_LENGTH = 2 * MAX_SIDE * MAX_SIDE
const TAB_WIDTHS = [8, 4]
const OVERSIZE: Board = { rows: [], problem: msg('formats.levelTooLarge', { side: MAX_SIDE }) }

/** Reads a board's lines in any of their notations. Read every board before checking any: a limit is then hit sooner. */
export function readBoard(lines: readonly string[], limit: ExpansionLimit): Board {
  let drawn = lines.map(cleanRow)
  if (drawn.some((line) => /[\d(|]/.test(line))) {
    let expanded: string | undefined
    try {
      expanded = expandRunLength(drawn.map((line) => line.replace(/\|$/, '')).join('|'), MAX_CODED_LENGTH)
    } catch (error) {
      if (!isInputError(error)) throw error
      return { rows: [], problem: msg('formats.malformedRows', { reason: error.reason }) }
    }
    if (expanded === undefined) {
      limit.spend(MAX_CODED_LENGTH)
      return OVERSIZE
    }
    drawn = expanded.split('|')
  }
  const size = drawn.reduce((total, row) => total + row.length, drawn.length)
  limit.spend(size)
  if (size > MAX_CODED_LENGTH) return OVERSIZE
  if (!drawn.some((row) => row.includes('\t'))) return plainBoard(drawn, limit)
  const untabbed = TAB_WIDTHS.map((width) => drawn.map((row) => expandTabs(row, width)))
  const readings = untabbed.map((rows) => plainBoard(rows, limit))
  return readings.find((board) => !checkBoard(board).problem) ?? readings[0]
}

/** Adds what stops a well-formed board from being played. */
export function checkBoard({ rows, problem }: Board): Board {
  if (problem) return { rows, problem }
  const [fault] = levelProblems(rows)
  return { rows, problem: fault && isHexagonal(rows) ? msg('formats.hexagonal') : fault }
}

/** Rows as text that `readBoard` reads back. The run-length form is a single line. */
export function writeBoard(rows: readonly string[], { runLength = false }: { runLength?: boolean } = {}): string {
  // A row without a wall needs visible floor, or it would pass for a blank line or a title.
  const visible = rows.map((row) => (row.includes('#') && !runLength ? row : row.replaceAll(' ', '-') || '-'))
  return runLength ? visible.map(toRunLength).join('|') : visible.join('\n')
}

/** Hexoban leaves a space between cells, and shifts every other row by one. */
function isHexagonal(rows: string[]): boolean {
  const parities = new Set<number>()
  for (const [y, row] of rows.entries()) {
    for (const { index } of row.matchAll(/\S/g)) if (parities.add((index + y) % 2).size > 1) return false
  }
  return rows.length > 2 && rows.some((row) => row.includes('# #'))
}

function plainBoard(drawn: string[], limit: ExpansionLimit): Board {
  const plain = drawn.map((row) => row.replace(/[-_]/g, ' ').replace(/[pPbB]/g, (letter) => XSB_OF_LETTER[letter]))
  const mistyped = plain.findIndex((row) => row.search(INVALID) >= 0)
  const rows = withoutMargins(mistyped < 0 ? plain : plain.map((row) => row.replace(INVALID, ' ')))
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  if (rows.length > MAX_SIDE || width > MAX_SIDE) return OVERSIZE
  // A few long rows among short ones make a grid far larger than its text.
  limit.spend(Math.max(0, (width * rows.length) / 4 - rows.reduce((total, row) => total + row.length, 0)))
  if (mistyped < 0) return { rows }
  const [invalid] = plain[mistyped].match(INVALID)!
  return { rows, problem: msg('formats.notASquare', { row: mistyped + 1, character: quoted(invalid) }) }
}

function withoutMargins(drawn: string[]): string[] {
  const trimmed = drawn.map((row) => row.trimEnd())
  const rows = trimmed.slice(trimmed.findIndex(Boolean), trimmed.findLastIndex(Boolean) + 1)
  const indent = rows.reduce((least, row) => (row ? Math.min(least, row.search(/\S/)) : least), Infinity)
  return indent > 0 ? rows.map((row) => row.slice(indent)) : rows
}

function expandTabs(row: string, width: number): string {
  return row.split('\t').reduce((left, right) => left + ' '.repeat(width - (left.length % width)) + right)
}
