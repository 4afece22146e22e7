import { isInputError, quoted } from '@shared/errors'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { levelProblems } from '../rules/position'
import type { Budget } from './limits'
import { cleanRow } from './rows'
import { expandRunLength, toRunLength } from './run-length'

export interface Board {
  /** Plain XSB, without empty margins. */
  rows: string[]
  problem?: string
}

const XSB_OF_LETTER: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' }
const STRANGERS = /[^ #@+$*.]/gu
const MAX_CODED_LENGTH = 2 * MAX_SIDE * MAX_SIDE
const TAB_WIDTHS = [8, 4]
const HEXAGONAL = 'This is a hexagonal (Hexoban) level, and Quadrille plays only square ones.'
const OVERSIZE: Board = { rows: [], problem: `The level is larger than the limit of ${MAX_SIDE}x${MAX_SIDE} squares.` }

/** Reads a board's lines in any of their notations. Read all of a file's before checking any, to meet a limit soon. */
export function readBoard(lines: readonly string[], budget: Budget): Board {
  let drawn = lines.map(cleanRow)
  if (drawn.some((line) => /[\d(|]/.test(line))) {
    let expanded: string | undefined
    try {
      expanded = expandRunLength(drawn.map((line) => line.replace(/\|$/, '')).join('|'), MAX_CODED_LENGTH)
    } catch (error) {
      if (!isInputError(error)) throw error
      return { rows: [], problem: `The run-length rows are malformed. ${error.message}` }
    }
    if (expanded === undefined) {
      budget.spend(MAX_CODED_LENGTH)
      return OVERSIZE
    }
    drawn = expanded.split('|')
  }
  const size = drawn.reduce((total, row) => total + row.length, drawn.length)
  budget.spend(size)
  if (size > MAX_CODED_LENGTH) return OVERSIZE
  if (!drawn.some((row) => row.includes('\t'))) return plainBoard(drawn, budget)
  const readings = TAB_WIDTHS.map((width) =>
    plainBoard(
      drawn.map((row) => expandTabs(row, width)),
      budget,
    ),
  )
  return readings.find((board) => !checkBoard(board).problem) ?? readings[0]
}

/** Adds what stops a well-formed board from being played. */
export function checkBoard({ rows, problem }: Board): Board {
  if (problem) return { rows, problem }
  const [fault] = levelProblems(rows)
  return { rows, problem: fault && isHexagonal(rows) ? HEXAGONAL : fault }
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

function plainBoard(drawn: string[], budget: Budget): Board {
  const plain = drawn.map((row) => row.replace(/[-_]/g, ' ').replace(/[pPbB]/g, (letter) => XSB_OF_LETTER[letter]))
  const slipped = plain.findIndex((row) => row.search(STRANGERS) >= 0)
  const rows = withoutMargins(slipped < 0 ? plain : plain.map((row) => row.replace(STRANGERS, ' ')))
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0)
  if (rows.length > MAX_SIDE || width > MAX_SIDE) return OVERSIZE
  // A few long rows among short ones make a grid far larger than its text.
  budget.spend(Math.max(0, (width * rows.length) / 4 - rows.reduce((total, row) => total + row.length, 0)))
  if (slipped < 0) return { rows }
  const [stranger] = plain[slipped].match(STRANGERS)!
  return { rows, problem: `Row ${slipped + 1} holds ${quoted(stranger)}, which is not a square.` }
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
