import { MAX_TITLE_LENGTH } from './limits'

/** A line that is neither board nor moves, without its comment mark. A blank line has no text. */
export interface TextLine {
  text: string
  /** It began with `;`, as the titles of many `.txt` packs do. */
  remark?: boolean
  /** It is only ever a note, whatever it looks like. */
  literal?: boolean
}

export const BLANK: TextLine = { text: '' }

/** Written before a note that would otherwise read as something else. */
export const LITERAL_PREFIX = 'Verbatim: '

const PROPERTY = /^([a-z][a-z _-]{0,30}?)(?:\(s\))? ?[:：](.*)$/i
const AUTHOR_KEY = /^(?:level )?(?:authors?|auteurs?|autor(?:en|es)?)$/
/** Only these keys are known not to be the start of a title, like that of "Level 3: The Cellar". */
const KNOWN_KEY =
  /^(?:title|heading|author|collection|set|copyright|description|comments?|notes?|(?:level )?id|e-?mail|url|homepage|web ?site|date.*|time|solver|optimi[sz]er|difficulty|licen[cs]e|solution name|own solution|author comment)$/
/** A line that says nothing but whose the levels are, as "2001 - Copyright by Ann" does. */
const CREDIT =
  /^[\d\s,.–-]*(?:copyright(?:ed)?\b.|©|\(c\) ?\S|all rights reserved)|^(?:(?:all )?(?:levels|puzzles)|created|designed|made|written) by /i

export function readTextLine(line: string): TextLine {
  const text = line.trim()
  if (text.startsWith(LITERAL_PREFIX)) return { text: text.slice(LITERAL_PREFIX.length), literal: true }
  // A horizontal rule separates text as a blank line does.
  if (/^[;/#=~*_ -]+$/.test(text) && (text.length > 3 || /^[;/#-]+$/.test(text))) return BLANK
  if (text.startsWith(';')) return { text: text.replace(/^;+/, '').trim(), remark: true }
  const mark = /^(?:\/\/+|#+\s)/.exec(text)
  if (!mark) return { text }
  let end = text.length
  while (text[end - 1] === text[0] && /[\s#/>]/.test(text[end - 2])) end--
  return { text: text.slice(mark[0].length, end).trim() }
}

/** A `Key: value` line, with its key in lower case. */
export function propertyOf({ text, literal }: TextLine): { key: string; value: string } | undefined {
  const match = literal ? null : PROPERTY.exec(text)
  return match ? { key: match[1].toLowerCase().replace(AUTHOR_KEY, 'author'), value: match[2].trim() } : undefined
}

/** A credit counts as one, since it too describes a level and never names it. */
export function isKnownProperty(line: TextLine): boolean {
  return KNOWN_KEY.test(propertyOf(line)?.key ?? '') || CREDIT.test(line.text)
}

/** Whether a line holds a credit, perhaps among other words. */
export function hasCredit({ text }: TextLine): boolean {
  return /copyright\b.|©|\(c\) ?(?:\d{4}|by )|all rights reserved/i.test(text)
}

export function findProperty(lines: readonly TextLine[], key: string): string | undefined {
  const line = lines.find((line) => hasKey(line, key))
  return line && cleanTitle(propertyOf(line)!.value)
}

/** Removes the first line with this key from `lines`, and gives its value. */
export function takeProperty(lines: TextLine[], key: string): string | undefined {
  const index = lines.findIndex((line) => hasKey(line, key))
  return index < 0 ? undefined : findProperty(lines.splice(index, 1), key)
}

function hasKey(line: TextLine, key: string): boolean {
  return propertyOf(line)?.key === key
}

/** A title or name on one line, of a length that a screen can show. */
export function cleanTitle(text: string): string {
  const oneLine = text.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim()
  return oneLine.slice(0, MAX_TITLE_LENGTH).toWellFormed().trimEnd()
}

/** Some solvers name a pack by the path of the file that they read. */
export function withoutPath(title: string): string {
  const extension = /\.(?:sok|txt|xsb|slc|ssx|xml)$/i
  const isPath = extension.test(title) || /^(?:[a-z]:[\\/]|\\\\|(?:~|\.\.?)[\\/]|\/\S+\/)/i.test(title)
  return (isPath && title.split(/[\\/]/).at(-1)!.replace(extension, '').trim()) || title
}

export function joinNotes(lines: readonly TextLine[]): string {
  const texts = lines.map(({ text }) => text).filter((text, i, all) => text !== '' || all[i - 1] !== '')
  return texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1).join('\n')
}
