import { MAX_SET_TITLE } from '@shared/board-sets'
import { InputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'
import type { ListedBoard } from '../../contract'
import { printId, readId } from '../id'
import { ignoredText, printParams, readGenerationParams, readParams } from '../params'
import { hasRegion } from '../regions'

export interface BoardLine {
  board: ListedBoard
  title?: string
  area: number
}

/** A size alone, as in "5x5: the easy ones", starts an ID only if colours follow. */
const BOARD_START =
  /(?<![\p{L}\d])(?:(\d{1,9}(?:[x×]\d{1,9})?[cs]\d\w{0,20})(?:\s?:|#)|(\d{1,9}[x×]\d{1,9}[a-z]{0,9})(?:\s?:(?=\s?\d+\s?,)|#))/iu
const COLOURS = /^\s*\d+(?:\s*,\s*\d+)*/
/** A seed may hold spaces, so it runs to the next column or comment. */
const SEED_END = /[\t,;|"”»`]|\s\s|\s(?:#|\/\/|[-–—]\s)|['’](?!\p{L})|$/u
const TRAILING_COMMENT = /(?:^|\s)(?:#(?!\d)|\/\/)|\s;/
const NUMBERING = /^(?:[-*•]\s+)?(?:(?:#|no\.?\s*)?[([]?\d+(?:[.):\]]|(?=[\t,;|]|\s+[-–—]|\s*$))(?!\d))?/i
const WEB_ADDRESS = /\bhttps?:\S*$/
const EDGE_MARKS = /^[\s,;:|=\-–—.]+|[\s,;:|=\-–—]+$/g
const QUOTED = /^["“„«'‘`([](.*)["”“»'’`)\]]$/
const MAX_TITLE_SOURCE = 10 * MAX_SET_TITLE

export function holdsBoard(text: string): boolean {
  return BOARD_START.test(text)
}

/** Reads a line that `holdsBoard`: numbering, a title, an ID or `PARAMS#seed`, and a title or a comment. */
export function readBoardLine(line: string): BoardLine {
  const start = BOARD_START.exec(line)!
  const [params, body] = [start[1] ?? start[2], line.slice(start.index + start[0].length)]
  const { board, rest } = start[0].endsWith('#') ? readSeed(params, body) : readColours(params, body)
  const [after] = rest.split(TRAILING_COMMENT, 1)
  if (holdsBoard(after)) throw new InputError(msg('samegame.listTwoIds'))
  const before = line.slice(0, Math.min(start.index, MAX_TITLE_SOURCE)).replace(WEB_ADDRESS, '')
  const title = titleOf(before.replace(/["“„«'‘`<([]$/, '')) ?? cleanTitle(after.replace(/^["”“»'’`>)\]]/, ''))
  const { width, height } = readParams(params)
  return { board, title, area: width * height }
}

/** Whether the line's ID stops short, at the end of the line, as one does that a mail program has wrapped. */
export function isCutShort(line: string): boolean {
  const start = BOARD_START.exec(line)!
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?/i.exec(start[0])!
  const colours = line.slice(start.index + start[0].length)
  const count = colours.match(/\d+/g)?.length ?? 0
  return start[0].endsWith(':') && /^[\d,\s]*$/.test(colours) && count < Number(width) * Number(height)
}

/** Text that stands before a board, without its numbering. */
export function titleOf(text: string): string | undefined {
  return cleanTitle(
    text
      .trim()
      .replace(/^"(\d+)"/, '$1')
      .replace(NUMBERING, ''),
  )
}

export function cleanTitle(text: string): string | undefined {
  const spaced = text.slice(0, MAX_TITLE_SOURCE).replace(/[\s\p{Cc}]+/gu, ' ')
  const bare = spaced.replace(EDGE_MARKS, '')
  const inner = QUOTED.exec(bare)?.[1]
  const title =
    inner === undefined || (/[()[\]]/.test(inner) && !bare.startsWith('"')) ? bare : inner.replaceAll('""', '"')
  return Array.from(title.trim()).slice(0, MAX_SET_TITLE).join('') || undefined
}

function readSeed(params: string, body: string): { board: ListedBoard; rest: string } {
  const ignored = ignoredText(params)
  if (ignored)
    throw new InputError(msg('play.paramsIgnoredText', { text: quoted(ignored), game: msg('samegame.title') }))
  const end = body.search(SEED_END)
  const seed = body.slice(0, end).trimEnd()
  if (!seed) throw new InputError(msg('samegame.listNoSeed'))
  return { board: { params: printParams(readGenerationParams(params)), seed }, rest: body.slice(end) }
}

function readColours(params: string, body: string): { board: ListedBoard; rest: string } {
  const { width, height } = readParams(params)
  const colours = COLOURS.exec(body)?.[0] ?? ''
  const rest = body.slice(colours.length)
  // Where the numbers stop early or run into a word, the word is the fault to name.
  const isBroken = /^\p{L}/u.test(rest) || (/^\s*,\s*\S/.test(rest) && colours.split(',').length < width * height)
  const board = readId(`${params}:${isBroken ? body.split(/["\t;]/, 1)[0] : colours}`)
  if (!hasRegion(board.grid)) throw new InputError(msg('samegame.listNoMove'))
  return { board: { id: printId(board) }, rest }
}
