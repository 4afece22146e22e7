// Reads .sok, .xsb and .txt packs, which differ only in where they put titles and notes.
import { msg } from '@shared/messages'
import { checkBoard, readBoard, type Board } from './board'
import { ExpansionLimit } from './limits'
import { splitLines } from './lines'
import {
  BLANK,
  cleanTitle,
  findProperty,
  hasCredit,
  joinNotes,
  takeProperty,
  withoutPath,
  type TextLine,
} from './notes'
import type { ParsedLevel, ParsedPack, Warning } from './parsed'
import { labelOf, readSavedGames, type SavedGame } from './saved-games'
import { splitSections } from './sections'
import {
  canBeTitle,
  hasRemarksBelow,
  hasTitlesOnTop,
  isNumbering,
  takeGameTitle,
  takeHeading,
  takeLastParagraph,
  type Heading,
} from './titles'

interface LevelText {
  board: Board
  line: number
  /** The text between the board and its first game. */
  notes: TextLine[]
  games: SavedGame[]
}

const MAX_BARE_PACK_TITLE = 60

export function readTextPack(text: string): ParsedPack {
  const { header, sections } = splitSections(splitLines(text))
  const limit = new ExpansionLimit()
  const warnings: Warning[] = []
  const boards = sections.map(({ board }) => readBoard(board, limit))
  const texts = sections.map(({ board: lines, line, items }, index): LevelText => {
    const board = checkBoard(boards[index])
    if (lines.some((row) => row.trimStart().includes('\t'))) {
      warnings.push({ line, message: msg('formats.tabsGuessed') })
    }
    return { board, line, ...readSavedGames(board, items, index < sections.length - 1, limit) }
  })
  const headings = takeHeadings(header, texts)
  const levels = texts.map((levelText, index) => ({
    ...finishLevel(levelText, headings[index], warnings),
    opens: sections[index].opens,
  }))
  const isOnePack = levels.every(({ opens }, index) => index === 0 || !opens)
  const { title, ...credits } = readHeader(header)
  return {
    title: (isOnePack && levels[0]?.opens?.title) || title,
    ...credits,
    levels,
    warnings: warnings.sort((a, b) => a.line - b.line),
  }
}

/** Takes each level's heading out of the text around it. */
function takeHeadings(header: TextLine[], texts: LevelText[]): Heading[] {
  const gaps = [header, ...texts.map(({ notes, games }) => games.at(-1)?.after ?? notes)]
  const tail = gaps.pop()!
  if (hasTitlesOnTop(gaps, tail)) return gaps.map(takeLastParagraph)
  const below = texts.map(({ notes }) => notes)
  const startsWithNumber = isNumbering(header.findLast(({ text }) => text !== '')?.text ?? '')
  if (!startsWithNumber && hasRemarksBelow(below)) return below.map((notes) => takeHeading(notes.splice(0, 1)))
  // A credit above the first board is the pack's, unless the titles of the other levels hold one too.
  const [first, second] = gaps.slice(0, 2).map((gap) => hasCredit(gap.findLast(({ text }) => text !== '') ?? BLANK))
  return gaps.map((gap, index) => {
    if (index === 0 && first && !second && !gap.some(({ text }) => isNumbering(text))) return { title: '', notes: [] }
    // A level with a `Title:` needs no title line, so a sentence in that place is a note on what came before.
    const last = gap.findLast(({ text }) => text !== '')
    const isNote = last && canBeTitle(last) && /\s.*[.!?]$/.test(last.text) && findProperty(below[index], 'title')
    return isNote ? { title: '', notes: [] } : takeHeading(gap)
  })
}

function finishLevel(
  { board, line, notes: below, games }: LevelText,
  heading: Heading,
  warnings: Warning[],
): ParsedLevel {
  const gameTitles = games.map((_, index) => takeGameTitle(index === 0 ? below : games[index - 1].after))
  const notes = [...heading.notes, ...below]
  const take = (key: string): string | undefined =>
    takeProperty(notes, key) ?? takeProperty(games.at(-1)?.after ?? [], key)
  const title = take('title') || heading.title
  const author = take('author') ?? ''
  if (!title.includes(heading.title) && !isNumbering(heading.title)) notes.unshift({ text: heading.title })

  const level: ParsedLevel = { ...board, title, author, notes: joinNotes(notes), line, solutions: [], snapshots: [] }
  if (board.problem) return level
  for (const [index, { checked, line, after, origin }] of games.entries()) {
    const label = labelOf(gameTitles[index], after)
    if ('solution' in checked) {
      const { lurd, moves, pushes } = checked.solution
      level.solutions.push({ ...label, lurd, moves, pushes, origin })
    } else if ('fault' in checked) {
      warnings.push({ line, message: msg('formats.movesLeftOut', { reason: checked.fault }) })
    } else {
      level.snapshots.push({ ...label, ...checked.snapshot })
      if (/solution/i.test(label.title) && !checked.snapshot.reverse) {
        warnings.push({ line, message: msg('formats.keptAsSnapshot') })
      }
    }
  }
  return level
}

function readHeader(header: TextLine[]): Pick<ParsedPack, 'title' | 'author' | 'notes'> {
  const title =
    takeProperty(header, 'collection') ||
    takeProperty(header, 'title') ||
    takeProperty(header, 'set') ||
    takeBareTitle(header)
  const credit = header.find(hasCredit)?.text.match(/(?:copyright|©|\(c\))[\d\s,-]*by ([^,.(]+)$/i)?.[1]
  const holder = findProperty(header, 'copyright')?.replace(/^(?:©|\(c\)|by\b|[\d ,-])+/i, '')
  const author = takeProperty(header, 'author') || holder || cleanTitle(credit ?? '')
  return { title: withoutPath(title), author, notes: joinNotes(header) }
}

/** Many packs open with `; Their Name` and a blank line. */
function takeBareTitle(header: TextLine[]): string {
  const index = header.findIndex(({ text }) => text !== '')
  const line = header[index]
  if (!line?.remark || !canBeTitle(line) || header[index + 1]?.text) return ''
  if (line.text.length > MAX_BARE_PACK_TITLE || line.text.endsWith('.')) return ''
  return cleanTitle(header.splice(index, 1)[0].text)
}
