// Decides which of the text between two boards or games names the second, and which is a note on the first.
import { GAME_HEADING } from './move-lines'
import { cleanTitle, findProperty, isKnownProperty, type TextLine } from './notes'

export interface Heading {
  title: string
  /** Lines between the title and the board, which describe it too. */
  notes: TextLine[]
}

const MAX_TITLE_LINE = 120
const NUMBERING = /^(?:(?:level|puzzle|maze|stage|no\.?|nr\.?)[ :]*)?#?\d+\.?$/i
const QUOTED_NAME = /^['‘"“](.+)['’"”]$/

export function canBeTitle(line: TextLine): boolean {
  return line.text !== '' && line.text.length <= MAX_TITLE_LINE && !line.literal && !isKnownProperty(line)
}

export function isNumbering(title: string): boolean {
  return NUMBERING.test(title)
}

/** Removes a game's title from the end of the text before it. */
export function takeGameTitle(gap: TextLine[]): string {
  const last = gap.findLastIndex(hasText)
  if (last < 0 || !(standsAlone(gap, last) || GAME_HEADING.test(gap[last].text)) || !canBeTitle(gap[last])) return ''
  return cleanTitle(gap.splice(last)[0].text.replace(/:$/, ''))
}

/** Removes a level's heading from the end of the text before it. */
export function takeHeading(gap: TextLine[]): Heading {
  const last = gap.findLastIndex(hasText)
  const first = last < 0 ? -1 : startOfHeading(gap, last)
  if (first < 0) return { title: '', notes: [] }
  const [line, ...notes] = gap.splice(first)
  const name = notes[0] && QUOTED_NAME.test(notes[0].text) ? ` ${notes.shift()!.text}` : ''
  return { title: cleanTitle(line.text.replace(QUOTED_NAME, '$1') + name), notes }
}

/**
 * Some files put a paragraph with `Title:` on top of each board. It shows in the last board having none below it.
 * `gaps` are the text before each board, and `tail` the text after the last.
 */
export function hasTitlesOnTop(gaps: TextLine[][], tail: TextLine[]): boolean {
  const hasTitle = (lines: TextLine[]): boolean => findProperty(lines, 'title') !== undefined
  const isOnTop = (gap: TextLine[], i: number): boolean => {
    const start = startOfParagraph(gap, gap.findLastIndex(hasText))
    return (i === 0 || start > 0) && hasTitle(gap.slice(start))
  }
  return gaps.length > 1 && !hasTitle(tail) && gaps.every(isOnTop)
}

export function takeLastParagraph(gap: TextLine[]): Heading {
  return { title: '', notes: gap.splice(startOfParagraph(gap, gap.findLastIndex(hasText))) }
}

/** Others put `; 12` right under each board, with a blank line before the next. `gaps` are the text after each board. */
export function hasRemarksBelow(gaps: TextLine[][]): boolean {
  const isBelow = (gap: TextLine[], i: number): boolean =>
    gap[0]?.remark === true && canBeTitle(gap[0]) && (i === gaps.length - 1 || endsWithOnlyBlank(gap))
  return gaps.length > 1 && gaps.every(isBelow)
}

function endsWithOnlyBlank(gap: TextLine[]): boolean {
  return gap.findIndex((line) => !hasText(line)) === gap.length - 1
}

function startOfHeading(gap: TextLine[], last: number): number {
  if (standsAlone(gap, last)) return canBeTitle(gap[last]) ? last : -1
  // A number is a title even without a blank line above it, or with a name or an author under it.
  const start = startOfParagraph(gap, last)
  const numbered = gap.findLastIndex((line, i) => i >= start && canBeTitle(line) && isNumbering(line.text))
  if (numbered === last || (numbered === last - 1 && QUOTED_NAME.test(gap[last].text))) return numbered
  if (numbered === start && (start > 0 || last === gap.length - 1)) return numbered
  // With no blank line anywhere, what follows the properties of one board names the next.
  const isTight = start === 0 && last === gap.length - 1
  if (isTight && canBeTitle(gap[last]) && (gap[last].remark || isKnownProperty(gap[last - 1]))) return last
  const isRemarkWithProperties = gap[start].remark && gap.slice(start + 1, last + 1).every(isKnownProperty)
  return start > 0 && isRemarkWithProperties && canBeTitle(gap[start]) ? start : -1
}

/** The rule of `.sok`: a blank line precedes the line, or it is the only text there. */
function standsAlone(gap: TextLine[], index: number): boolean {
  return index === 0 || !hasText(gap[index - 1])
}

function startOfParagraph(gap: TextLine[], last: number): number {
  let start = Math.max(last, 0)
  while (!standsAlone(gap, start)) start--
  return start
}

function hasText({ text }: TextLine): boolean {
  return text !== ''
}
