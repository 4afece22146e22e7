import { MAX_LINES, tooMany } from './limits'
import { isWalledRow } from './rows'

/** A file's lines, without white space at their ends. A run of blank lines is one. */
export interface Lines {
  texts: string[]
  /** Each line's number in the file. */
  numbers: number[]
}

/** CR CR LF is what a transfer in text mode makes of CR LF. */
export const LINE_END = /\r{0,2}\n|[\r\f\v\u0085\u2028\u2029]/g
/** A byte order mark where files were joined, a zero-width space from a web page, and the padding of DOS files. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0\x1a\u200b\ufeff]/g
const QUOTED_ROW = /^[ \t>]*>[ \u00a0_-]*\d*#/m
const QUOTE = /^[ \t>]*>/
/** Around a board in Markdown or on a forum. */
const CODE_MARK = /^\s*(?:```\w*$|\[\/?(?:code|pre)\])|\[\/(?:code|pre)\]$/gi

/** Splits text into lines, and undoes what mail and forums do to them. */
export function splitLines(content: string): Lines {
  const text = content.replace(INVISIBLE, '')
  const quoted = QUOTED_ROW.test(text)
  const fenced = /```|\[(?:code|pre)\]/i.test(text)
  const lines: Lines = { texts: [], numbers: [] }
  const lineEnd = new RegExp(LINE_END)
  for (let start = 0, number = 1, skipped = 0; start <= text.length; number++) {
    const end = lineEnd.exec(text)
    let line = text.slice(start, end?.index).trimEnd()
    start = end ? lineEnd.lastIndex : Infinity
    if (quoted) line = line.replace(QUOTE, '')
    if (fenced) line = withoutCodeMarks(line)
    skipped = line === '' ? skipped + 1 : 0
    // A second blank line is kept for now, because in double-spaced text only that one is real.
    if (skipped > 2) continue
    lines.texts.push(line)
    if (lines.numbers.push(number) > MAX_LINES) throw tooMany('Lines', MAX_LINES)
  }
  return dropBlanks(lines, isDoubleSpaced(lines.texts))
}

function withoutCodeMarks(line: string): string {
  const bare = line.replace(CODE_MARK, '')
  return bare === '' || isWalledRow(bare) ? bare : line
}

/** Text copied from a web page may have a blank line after every line, also within boards. */
function isDoubleSpaced(texts: string[]): boolean {
  const touches = (text: string, i: number): boolean => text !== '' && Boolean(texts[i + 1])
  return !texts.some(touches) && texts.some((text) => isWalledRow(text) && !/[|\d]/.test(text) && /[$*.]/.test(text))
}

function dropBlanks({ texts, numbers }: Lines, doubleSpaced: boolean): Lines {
  const isKept = (_: unknown, i: number): boolean => texts[i] !== '' || (texts[i - 1] === '') === doubleSpaced
  return { texts: texts.filter(isKept), numbers: numbers.filter(isKept) }
}
