import { MAX_SET_BOARDS } from '@shared/board-sets'
import { InputError, isInputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'
import type { BoardList } from '../../contract'
import { cleanTitle, holdsBoard, isCutShort, readBoardLine, titleOf } from './line'

const MAX_CHARACTERS = 4 * 2 ** 20
const MAX_LINES = 100_000
/** Three times the longest ID. */
const MAX_LINE_LENGTH = 60_000
/** Bounds the work of making boards from seeds. */
const MAX_TILES = 1_000_000

/** `#3`, with no space, is numbering; ``` is a code fence. A row of marks is a rule, or an empty row of a spreadsheet. */
const COMMENT = /^(?:#(?!\d+[\s.):])|;\s|;;|\/\/|--|%|```\w*$)/
const BLANK = /^[\s\p{Cc},;|"=*_~+-]*$/u
const SET_TITLE = /^(?:[#;]\s*)?title\s*:(.*)/i
const LIKE_COLOURS = /\d,\s?\d,\s?\d|\d[x×]\d+c\d/i

interface Line {
  number: number
  text: string
  kind: 'blank' | 'comment' | 'board' | 'text'
}

export function isBoardList(text: string): boolean {
  return holdsBoard(text.slice(0, MAX_CHARACTERS))
}

/** Reads a text file of IDs, one to a line. A bad line is reported and costs no other. Throws past a limit. */
export function readBoardList(text: string): BoardList {
  const lines = linesOf(text)
  const firstBoard = lines.findIndex(({ kind }) => kind === 'board')
  const titleLines = findTitleLines(lines)
  const list: BoardList = { entries: [], problems: [] }
  let tiles = 0
  for (const [index, { number, text, kind }] of lines.entries()) {
    const isPreamble = (firstBoard < 0 || index < firstBoard) && !LIKE_COLOURS.test(text)
    if (isPreamble) list.title ??= cleanTitle(SET_TITLE.exec(text)?.[1] ?? '')
    if (kind === 'text' && !isPreamble && !titleLines.has(index))
      list.problems.push({ line: number, message: msg('samegame.listNoId', { text: quoted(text) }) })
    if (kind !== 'board') continue
    try {
      if (text.length > MAX_LINE_LENGTH) throw new InputError(msg('sets.lineTooLong', { limit: MAX_LINE_LENGTH }))
      const { board, title, area } = readBoardLine(text)
      const above = titleLines.has(index - 1) ? titleOf(lines[index - 1].text.replace(SET_TITLE, '$1')) : undefined
      list.entries.push({ line: number, board, title: title ?? above })
      tiles += area
    } catch (error) {
      if (!isInputError(error)) throw error
      list.problems.push({ line: number, message: error.reason })
    }
    if (list.entries.length > MAX_SET_BOARDS) throw new InputError(msg('sets.tooManyBoards', { limit: MAX_SET_BOARDS }))
    if (tiles > MAX_TILES) throw new InputError(msg('samegame.listTooManyTiles', { limit: MAX_TILES }))
  }
  if (titleLines.has(firstBoard - 1) && list.title === list.entries[0]?.title) list.title = undefined
  return list
}

/** An ID that is wrapped over several lines comes as one. */
function linesOf(text: string): Line[] {
  if (text.length > MAX_CHARACTERS) throw new InputError(msg('sets.tooLarge', { megabytes: MAX_CHARACTERS / 2 ** 20 }))
  const texts = text.replace(/[\u200b\ufeff]/g, '').split(/\r\n|[\n\r\u2028]/, MAX_LINES + 1)
  if (texts.length > MAX_LINES) throw new InputError(msg('sets.tooManyLines', { limit: MAX_LINES }))
  const lines: Line[] = []
  for (const [index, untrimmed] of texts.entries()) {
    const [text, last] = [untrimmed.trim(), lines.at(-1)]
    if (last && continues(last, text)) last.text += text
    else lines.push({ number: index + 1, text, kind: kindOf(text) })
  }
  return lines
}

function continues(line: Line, text: string): boolean {
  if (line.kind !== 'board' || line.text.length > MAX_LINE_LENGTH) return false
  return /^[\d,][\d,\s]*$/.test(text) && isCutShort(line.text)
}

function kindOf(text: string): Line['kind'] {
  if (BLANK.test(text)) return 'blank'
  if (COMMENT.test(text)) return 'comment'
  return holdsBoard(text) ? 'board' : 'text'
}

/**
 * The indexes of the lines that give the title of the board below them. Any other text among the boards may be a
 * mistyped ID, so a title must show itself: by a colon, by a gap above it, or by every board's having one.
 */
function findTitleLines(lines: Line[]): Set<number> {
  const boards = lines.flatMap(({ kind }, index) => (kind === 'board' ? [index] : []))
  const above = boards
    .map((index) => index - 1)
    .filter((index) => lines[index]?.kind === 'text' && !LIKE_COLOURS.test(lines[index].text))
  if (above.length === boards.length && boards.length > 1) return new Set(above)
  return new Set(
    above.filter(
      (index) => lines[index].text.endsWith(':') || (index > boards[0] && lines[index - 1].kind === 'blank'),
    ),
  )
}
