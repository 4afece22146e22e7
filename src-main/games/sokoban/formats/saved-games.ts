import { isInputError } from '@shared/errors'
import type { Origin } from '@shared/games/sokoban/library'
import { MAX_MOVES } from '@shared/games/sokoban/squares'
import { positionOfRows, type Position } from '../rules/position'
import type { Board } from './board'
import { lurdOfBoxMoves } from './box-moves'
import type { Budget } from './limits'
import { readSavedMoves, replayLurd, type Replay, type SavedMoves } from './lurd'
import { GAME_HEADING } from './move-lines'
import { BLANK, joinNotes, propertyOf, readTextLine, takeProperty, type TextLine } from './notes'
import type { GameLabel } from './parsed'
import { withCountsFirst } from './run-length'
import type { Item } from './sections'

export type Verdict = { solution: Replay } | { snapshot: SavedMoves } | { fault: string }

/** Moves that followed a board, and the text after them. */
export interface SavedGame {
  verdict: Verdict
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
  budget: Budget,
): { notes: TextLine[]; games: SavedGame[] } {
  const notes: TextLine[] = []
  const games: SavedGame[] = []
  let text = notes
  let start: Position | undefined

  function judge(lines: string[]): Verdict {
    if (board.problem) return { fault: 'The level is broken.' }
    start ??= positionOfRows(board.rows)
    const verdict = judgeMoves(start, lines.join(''), budget)
    budget.spendGames(('fault' in verdict ? GAMES_PER_FAULT : 1) + Math.floor(start.cells.length / SQUARES_PER_GAME))
    return verdict
  }

  function addGame(verdict: Verdict, { line, heading, origin }: Exclude<Item, TextLine>): void {
    if (heading) text.push(BLANK, { text: heading })
    text = []
    games.push({ verdict, line, after: text, origin })
  }

  const last = items.findLastIndex((item) => 'moves' in item || item.text !== '')
  for (const [index, item] of items.entries()) {
    if (!('moves' in item)) {
      text.push(item)
      continue
    }
    const verdict = judge(item.moves)
    const mayBeTitle = beforeBoard && index === last
    const lastLine = readTextLine(item.written.at(-1)!)
    // With no blank lines, a title like "Dull" runs on from the solution above it.
    const mayRunOn = mayBeTitle && index === items.length - 1 && item.moves.length > 1
    const shorter = mayRunOn && !('solution' in verdict) ? judge(item.moves.slice(0, -1)) : undefined
    const before = item.heading ? [{ text: item.heading }] : text
    if ('solution' in verdict) addGame(verdict, item)
    else if (shorter && 'solution' in shorter) {
      addGame(shorter, item)
      text.push(lastLine)
    } else if (
      item.doubtful ||
      (item.moves.length === 1 && isWord(item.moves[0].trim(), verdict, before, mayBeTitle && !item.heading))
    ) {
      for (const line of item.written) text.push(readTextLine(line))
    } else addGame(verdict, item)
  }
  return { notes, games }
}

/** Takes a game's title and date out of its notes. */
export function labelOf(heading: string, notes: TextLine[]): GameLabel {
  const title = takeProperty(notes, 'heading') ?? heading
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
function isWord(line: string, verdict: Verdict, before: TextLine[], mayBeTitle: boolean): boolean {
  const heading = before.findLast(({ text }) => text !== '')
  const isHeaded = heading !== undefined && GAME_HEADING.test(heading.text) && !propertyOf(heading)?.value
  if (isHeaded || line.length > MAX_WORD_LENGTH || /[[*]/.test(line)) return false
  return 'fault' in verdict || (mayBeTitle && (heading === undefined || heading !== before.at(-1)))
}

/** Other programs have notations of their own, which count only where they give a solution. */
export function judgeMoves(start: Position, text: string, budget: Budget): Verdict {
  const verdict = judgeLurd(start, text, budget)
  if ('solution' in verdict) return verdict
  const translated = text.includes('-') ? lurdOfBoxMoves(start, text, budget) : withCountsFirst(text)
  const other = translated === undefined ? verdict : judgeLurd(start, translated, budget)
  if ('solution' in other) return other
  return 'fault' in verdict && 'snapshot' in other ? { fault: 'They do not solve the level.' } : verdict
}

function judgeLurd(start: Position, text: string, budget: Budget): Verdict {
  let saved: SavedMoves
  try {
    saved = readSavedMoves(text)
  } catch (error) {
    if (!isInputError(error)) throw error
    // Moves past the limit may have been expanded as far as the limit.
    if (error.message.includes('more than the limit')) budget.spend(MAX_MOVES / 8)
    return { fault: error.message }
  }
  budget.spend(saved.lurd.length)
  if (saved.reverse) return { snapshot: saved }
  try {
    const replay = replayLurd(start, saved.lurd)
    const isFinished = replay.solved && saved.ply === replay.moves
    return isFinished ? { solution: replay } : { snapshot: { ...saved, lurd: replay.lurd } }
  } catch (error) {
    if (!isInputError(error)) throw error
    return { fault: error.message }
  }
}
