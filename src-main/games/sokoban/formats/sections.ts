// Cuts a text pack at its boards. What the text between them means is decided later.
import type { Origin } from '@shared/games/sokoban/library'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { MAX_LEVELS, tooMany } from './limits'
import type { Lines } from './lines'
import { movesAt, type MovesBlock } from './move-lines'
import { BLANK, readTextLine, type TextLine } from './notes'
import { readMark } from './own-marks'
import type { PackMark } from './parsed'
import { isBanner, isMistypedRow, isWalledRow, isWallessRow } from './rows'

export type Item = TextLine | (MovesBlock & { origin?: Origin })

/** A board and everything up to the next. */
export interface Section {
  board: string[]
  line: number
  items: Item[]
  opens?: PackMark
}

const COMMENT_START = /^\s*(?:solution )?comments?\s*:/i
const COMMENT_END = /^\s*(?:solution )?comment[-_ ]?end\s*:?$/i

/** Whether a line is read as text wherever it stands. */
export function isAlwaysText(line: string): boolean {
  const startsGame = movesAt([line], 0, 0) !== undefined
  const isMarkup = line.trimStart().startsWith('::') || COMMENT_START.test(line) || COMMENT_END.test(line)
  return !startsGame && !isMarkup && !isWalledRow(line) && !isWallessRow(line) && !isMistypedRow(line)
}

/** `items` is the text after the last board. With `underBoard`, moves are found even though no board comes first. */
export function splitSections(
  { texts, numbers }: Lines,
  { underBoard = false }: { underBoard?: boolean } = {},
): { header: TextLine[]; sections: Section[]; items: Item[] } {
  const header: TextLine[] = []
  const sections: Section[] = []
  let items: Item[] = underBoard ? [] : header
  let opens: PackMark | undefined

  function addSection(board: string[], start: number): void {
    items = []
    if (sections.push({ board, line: numbers[start], items, opens }) > MAX_LEVELS) throw tooMany('Levels', MAX_LEVELS)
    opens = undefined
  }

  /** Each of these takes what starts at line `start`, if it can, and gives the index of the line after it. */
  function takeComment(start: number): number {
    if (!COMMENT_START.test(texts[start])) return start
    const first = texts[start].replace(COMMENT_START, '').trim()
    if (first) items.push({ text: first, literal: true })
    let end = start + 1
    while (end < texts.length && !COMMENT_END.test(texts[end]) && !COMMENT_START.test(texts[end])) end++
    if (!COMMENT_END.test(texts[end] ?? '')) return start + 1
    for (let i = start + 1; i < end; i++) items.push({ text: texts[i], literal: true })
    return end + 1
  }

  function takeBoards(start: number): number {
    const end = endOfRows(texts, start)
    const lines = texts.slice(start, end)
    if (!lines.some(isWalledRow) || isBanner(lines)) {
      for (const line of lines) items.push(isWalledRow(line) ? BLANK : readTextLine(line))
      return end
    }
    let first = start
    for (const board of splitAtRules(lines)) {
      addSection(board, first)
      first += board.length
    }
    return end
  }

  function takeMark(start: number): number {
    const mark = readMark(texts[start])
    if (!mark) return start
    if ('rows' in mark) {
      const lines = texts.slice(start + 1, start + 1 + Math.min(mark.rows, MAX_SIDE))
      const end = lines.findIndex((line) => !/^[ #@+$*.-]+$/.test(line))
      const board = end < 0 ? lines : lines.slice(0, end)
      if (board.length > 0) addSection(board, start + 1)
      return start + 1 + board.length
    }
    const last = items.at(-1)
    if ('pack' in mark) opens = mark.pack
    else if (last && 'moves' in last) last.origin = mark.origin
    return start + 1
  }

  function takeMoves(start: number): number {
    const block = items === header ? undefined : movesAt(texts, start, numbers[start])
    if (!block) return start
    items.push(block)
    return start + block.written.length
  }

  function takeText(start: number): number {
    const line = texts[start]
    if (!line.trimStart().startsWith('::') && !COMMENT_END.test(line)) items.push(line ? readTextLine(line) : BLANK)
    return start + 1
  }

  const takers = [takeComment, takeMark, takeBoards, takeMoves, takeText]
  for (let at = 0; at < texts.length;) {
    const start = at
    for (let i = texts[start] === '' ? takers.length - 1 : 0; at === start; i++) at = takers[i](start)
  }
  return { header, sections, items }
}

function endOfRows(texts: string[], start: number): number {
  let end = start
  for (; end < texts.length; end++) {
    if (isWalledRow(texts[end]) || isWallessRow(texts[end])) continue
    if (end === start || !isMistypedRow(texts[end]) || !isWalledRow(texts[end + 1] ?? '')) break
  }
  return end
}

/** A row of dashes is floor within a board, but separates two boards that have a player each. */
function splitAtRules(lines: string[]): string[][] {
  const isRule = (line: string): boolean => /^[ _-]+$/.test(line)
  if (!lines.some(isRule)) return [lines]
  const parts: string[][] = [[]]
  for (const line of lines) {
    const part = parts.at(-1)!
    if (!isRule(line) && isRule(part.at(-1) ?? '') && !part.every(isRule)) parts.push([line])
    else part.push(line)
  }
  return parts.every((part) => part.some((line) => /[@+pP]/.test(line))) ? parts : [lines]
}
