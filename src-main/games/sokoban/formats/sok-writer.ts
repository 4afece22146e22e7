// Writes .sok that other programs read, and that reads back the same whatever its titles and notes look like.
import { MEASURES, measuresOf } from '@shared/games/sokoban/measures'
import { levelProblems } from '../rules/position'
import { writeBoard } from './board'
import { LINE_END } from './lines'
import { writeSavedMoves } from './lurd'
import { cleanTitle, hasCredit, LITERAL_PREFIX, propertyOf, readTextLine, withoutPath } from './notes'
import { writeMark } from './own-marks'
import type { GameLabel, PackMark, ParsedLevel, ParsedPack, ParsedSolution } from './parsed'
import { isAlwaysText } from './sections'
import { canBeTitle } from './titles'

export type WritableLevel = Omit<ParsedLevel, 'line' | 'problem' | 'opens'>

const MOVES_PER_LINE = 70
/** A heading that says nothing but some of the measures. */
const BARE_HEADING = /^Solution \d+(\/\d+)+$/
/** The properties that the reader takes out of notes. */
const TAKEN_KEYS = ['collection', 'set', 'title', 'author', 'heading']

export function writeSokHeader({
  title,
  author,
  notes,
  own = false,
}: Pick<ParsedPack, 'title' | 'author' | 'notes'> & { own?: boolean }): string {
  // A title that looks like a path would be read as its file's name.
  const exactTitle = withoutPath(title) === title ? '' : title
  const mark = own || exactTitle ? writeSokPart({ title: exactTitle, author: '', notes: '', own }) : ''
  return paragraphs([[...property('Collection', title), ...property('Author', author)], noteLines(notes)]) + mark
}

/** Opens one pack of several in a file. */
export function writeSokPart(pack: PackMark): string {
  return paragraphs([[writeMark({ pack })]])
}

/** `number` is the level's place in the file. */
export function writeSokLevel(level: WritableLevel, number: number): string {
  const title = cleanTitle(level.title)
  const isPlain = isPlainTitle(title)
  return paragraphs([
    [isPlain ? title : `Level ${number}`],
    boardLines(level.rows),
    [...property('Title', isPlain ? '' : title), ...property('Author', level.author), ...noteLines(level.notes)],
    ...level.solutions.map(solutionLines),
    ...level.snapshots
      .filter(({ lurd, reverse }) => lurd !== '' || reverse)
      .map((game) => gameLines(game, 'Snapshot', writeSavedMoves(game))),
  ])
}

/** An unfinished drawing may look like anything, so its extent is marked. */
function boardLines(rows: string[]): string[] {
  if (levelProblems(rows).length === 0) return [writeBoard(rows)]
  const drawn = rows.length > 0 ? rows : ['']
  return [writeMark({ rows: drawn.length }), writeBoard(drawn)]
}

/** Its heading lists every measure, unless it has a name of its own. */
function solutionLines(solution: ParsedSolution): string[] {
  const measures = measuresOf(solution.lurd)
  const heading = `Solution ${MEASURES.map((measure) => measures[measure]).join('/')}`
  return gameLines({ ...solution, title: solution.title.replace(BARE_HEADING, '') }, heading, solution.lurd)
}

function gameLines(label: GameLabel & Pick<ParsedSolution, 'origin'>, plainHeading: string, moves: string): string[] {
  const title = cleanTitle(label.title)
  const isPlain = isPlainTitle(title) && !title.endsWith(':')
  const lines = [isPlain ? title : plainHeading]
  for (let at = 0; at < moves.length; at += MOVES_PER_LINE) lines.push(moves.slice(at, at + MOVES_PER_LINE))
  if (label.origin && label.origin !== 'imported') lines.push(writeMark({ origin: label.origin }))
  const date = label.date === undefined ? '' : new Date(label.date).toISOString()
  const notes = [...property('Heading', isPlain ? '' : title), ...property('Date', date), ...noteLines(label.notes)]
  return notes.length > 0 ? [...lines, '', ...notes] : lines
}

function noteLines(notes: string): string[] {
  if (notes === '') return []
  return notes.split(LINE_END).map((line) => {
    const isPlain = readsAsItself(line) && !TAKEN_KEYS.includes(propertyOf({ text: line })?.key ?? '')
    return isPlain || line.trim() === '' ? line.trim() : LITERAL_PREFIX + line
  })
}

function isPlainTitle(title: string): boolean {
  return (
    /^[\p{L}\p{N}]/u.test(title) && readsAsItself(title) && canBeTitle({ text: title }) && !hasCredit({ text: title })
  )
}

function readsAsItself(line: string): boolean {
  return isAlwaysText(line) && readTextLine(line).text === line && !/^[>`[<]/.test(line)
}

function property(key: string, value: string): string[] {
  return value === '' ? [] : [`${key}: ${cleanTitle(value)}`]
}

function paragraphs(groups: string[][]): string {
  return groups.map((lines) => (lines.length > 0 ? `${lines.join('\n')}\n\n` : '')).join('')
}
