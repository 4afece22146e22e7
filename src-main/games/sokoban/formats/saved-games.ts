import { isInputError } from '@shared/errors'
import type { Origin } from '@shared/games/sokoban/library'
import { MAX_MOVES } from '@shared/games/sokoban/squares'
import { msg, type Message } from '@shared/messages'
import { positionOfRows, type Position } from '../rules/position'
import type { Board } from './board'
import { hasBoxMoves, lurdOfBoxMoves } from './box-moves'
import type { ExpansionLimit } from './limits'
import { readSavedMoves, replayLurd, type Replay, type SavedMoves } from './lurd'
import { GAME_HEADING } from './move-lines'
import { BLANK, joinNotes, propertyOf, readTextLine, takeProperty, type TextLine } from './notes'
import type { GameLabel } from './parsed'
import { withCountsFirst } from './run-length'
import type { Item } from './sections'

export type CheckedMoves = { solution: Replay } | { snapshot: SavedMoves } | { fault: Message }

/** Moves that followed a board, and the text after them. */
export interface SavedGame {
  checked: CheckedMoves
  line: number
  after: TextLine[]
  origin?: Origin
}

/** How the cost of a replay on a large board, and of one that fails, compares with that of an ordinary game. */
const SQUARES_PER_GAME = 5000
const GAMES_PER_FAULT = 10
const MAX_WORD_LENGTH = 20
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d:\d\d(?::\d\d(?:\.\d+)?)?Z?))?$/

/** Replays the moves among a level's items. Those that turn out to be words join the text. */
export function readSavedGames(
  board: Board,
  items: Item[],
  beforeBoard: boolean,
  limit: ExpansionLimit,
): { notes: TextLine[]; games: SavedGame[] } {
  const notes: TextLine[] = []
  const games: SavedGame[] = []
  let text = notes
  const check = movesChecker(board, limit)

  function addGame(checked: CheckedMoves, { line, heading, origin }: Exclude<Item, TextLine>): void {
    if (heading) text.push(BLANK, { text: heading })
    text = []
    games.push({ checked, line, after: text, origin })
  }

  const last = items.findLastIndex((item) => 'moves' in item || item.text !== '')
  for (const [index, item] of items.entries()) {
    if (!('moves' in item)) {
      text.push(item)
      continue
    }
    const checked = check(item.moves.join(''))
    const mayBeTitle = beforeBoard && index === last
    const lastLine = readTextLine(item.written.at(-1)!)
    // With no blank lines, a title like "Dull" runs on from the solution above it.
    const mayRunOn = mayBeTitle && index === items.length - 1 && item.moves.length > 1
    const shorter = mayRunOn && !('solution' in checked) ? check(item.moves.slice(0, -1).join('')) : undefined
    const before = item.heading ? [{ text: item.heading }] : text
    if ('solution' in checked) addGame(checked, item)
    else if (shorter && 'solution' in shorter) {
      addGame(shorter, item)
      text.push(lastLine)
    } else if (
      item.doubtful ||
      (item.moves.length === 1 && isWord(item.moves[0].trim(), checked, before, mayBeTitle && !item.heading))
    ) {
      for (const line of item.written) text.push(readTextLine(line))
    } else addGame(checked, item)
  }
  return { notes, games }
}

/** Replays moves on a board, and counts each game towards the file's limit. */
export function movesChecker(board: Board, limit: ExpansionLimit): (moves: string) => CheckedMoves {
  let start: Position | undefined
  return (moves) => {
    if (board.problem) return { fault: msg('formats.levelBroken') }
    start ??= positionOfRows(board.rows)
    const checked = checkMoves(start, moves, limit)
    limit.spendGames(('fault' in checked ? GAMES_PER_FAULT : 1) + Math.floor(start.cells.length / SQUARES_PER_GAME))
    return checked
  }
}

/** Takes a game's title and date out of its notes. */
export function labelOf(heading: string, notes: TextLine[]): GameLabel {
  const title = takeProperty(notes, 'heading') ?? takeProperty(notes, 'solution name') ?? heading
  const dates = notes.map(dateOf)
  const index = dates.findIndex((date) => date !== undefined)
  return { title, date: dates[index], notes: joinNotes(notes.filter((_, i) => i !== index)) }
}

function dateOf(line: TextLine): number | undefined {
  const property = propertyOf(line)
  const match = property?.key === 'date' ? DATE.exec(property.value) : null
  return (match && Date.parse(`${match[1]}T${match[2] ?? '12:00'}`)) || undefined
}

/** Whether one line that solves nothing is a title or a note, given the text before it. */
function isWord(line: string, checked: CheckedMoves, before: TextLine[], mayBeTitle: boolean): boolean {
  const heading = before.findLast(({ text }) => text !== '')
  const isHeaded = heading !== undefined && GAME_HEADING.test(heading.text) && !propertyOf(heading)?.value
  if (isHeaded || line.length > MAX_WORD_LENGTH || /[[*]/.test(line)) return false
  return 'fault' in checked || (mayBeTitle && (heading === undefined || heading !== before.at(-1)))
}

/** Other programs have notations of their own, which count only where they give a solution. */
export function checkMoves(start: Position, text: string, limit: ExpansionLimit): CheckedMoves {
  if (hasBoxMoves(text)) return checkBoxMoves(start, text, limit)
  const checked = checkLurd(start, text, limit)
  if ('solution' in checked) return checked
  const translated = withCountsFirst(text)
  const other = translated === undefined ? checked : checkLurd(start, translated, limit)
  if ('solution' in other) return other
  return 'fault' in checked && 'snapshot' in other ? { fault: msg('formats.movesDoNotSolve') } : checked
}

function checkBoxMoves(start: Position, text: string, limit: ExpansionLimit): CheckedMoves {
  let lurd: string
  try {
    lurd = lurdOfBoxMoves(start, text, limit)
  } catch (error) {
    if (!isInputError(error) || error.reason.code === 'formats.tooLargeExpanded') throw error
    return { fault: error.reason }
  }
  const checked = checkLurd(start, lurd, limit)
  return 'snapshot' in checked ? { fault: msg('formats.movesDoNotSolve') } : checked
}

function checkLurd(start: Position, text: string, limit: ExpansionLimit): CheckedMoves {
  let saved: SavedMoves
  try {
    saved = readSavedMoves(text)
  } catch (error) {
    if (!isInputError(error)) throw error
    // Moves past the limit may have been expanded as far as the limit.
    if (error.reason.code === 'formats.tooManyMoves') limit.spend(MAX_MOVES / 8)
    return { fault: error.reason }
  }
  limit.spend(saved.lurd.length)
  if (saved.reverse) return { snapshot: saved }
  try {
    const replay = replayLurd(start, saved.lurd)
    const isFinished = replay.solved && saved.ply === replay.moves
    return isFinished ? { solution: replay } : { snapshot: { ...saved, lurd: replay.lurd } }
  } catch (error) {
    if (!isInputError(error)) throw error
    return { fault: error.reason }
  }
}
