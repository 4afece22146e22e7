import { SaxesParser } from 'saxes'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { checkBoard, readBoard } from './board'
import { ExpansionLimit, MAX_LEVELS, MAX_LINES, tooMany } from './limits'
import { LINE_END } from './lines'
import { cleanTitle, joinNotes } from './notes'
import type { ParsedLevel, ParsedPack } from './parsed'

const MAX_XML_FAULTS = 100
const MAX_DEPTH = 100
/** An `&` that begins no entity, as in a title typed by hand. Character data is matched only to be passed over. */
const BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w{1,30};)/g
const NOTE_LABELS = new Map([
  ['description', ''],
  ['email', 'Email: '],
  ['url', 'URL: '],
])

export function isSlc(text: string): boolean {
  return /^\s*</.test(text) && /<(?:SokobanLevels|LevelCollection)[\s>]/i.test(text)
}

/** Reads SLC, the XML format. No DTD is loaded and no entity that one declares is expanded. */
export function readSlc(text: string): ParsedPack {
  const pack: ParsedPack = { title: '', author: '', notes: '', levels: [], warnings: [] }
  const notes: string[] = []
  const limit = new ExpansionLimit()
  const parser = new SaxesParser()
  parser.ENTITIES.nbsp = ' '
  let level: Pick<ParsedLevel, 'title' | 'author' | 'line' | 'rows'> | undefined
  let [content, depth, elements, faults] = ['', 0, 0, 0]

  function closeLevel(): void {
    if (!level) return
    const finished = { ...level, ...readBoard(level.rows, limit), notes: '', solutions: [], snapshots: [] }
    if (pack.levels.push(finished) > MAX_LEVELS) throw tooMany('Levels', MAX_LEVELS)
    level = undefined
  }

  parser.on('error', ({ message }) => {
    const [cause, line] = [message.replace(/^\d+:\d+: /, ''), parser.line]
    if (++faults > MAX_XML_FAULTS) throw new InputError(msg('formats.xmlUnreadable', { line, cause }))
    if (faults === 1) pack.warnings.push({ line, message: msg('formats.xmlDamaged', { cause }) })
  })
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new InputError(msg('formats.xmlTooDeep', { limit: MAX_DEPTH }))
    if (++elements > MAX_LINES) throw tooMany('Elements', MAX_LINES)
    content = ''
    if (name.toLowerCase() === 'levelcollection') pack.author ||= attribute(attributes, 'copyright')
    if (name.toLowerCase() !== 'level') return
    closeLevel()
    const [title, author] = [attribute(attributes, 'id'), attribute(attributes, 'copyright')]
    level = { title, author, line: parser.line, rows: [] }
  })
  parser.on('text', (part) => (content += part))
  parser.on('cdata', (part) => (content += part))
  parser.on('closetag', (tag) => {
    const name = tag.name.toLowerCase()
    depth--
    if (name === 'l') level?.rows.push(content.replace(LINE_END, ''))
    else if (name === 'level') closeLevel()
    else if (name === 'title' && !level) pack.title ||= cleanTitle(content)
    else if (NOTE_LABELS.has(name) && content.trim()) notes.push(NOTE_LABELS.get(name) + content.trim())
    content = ''
  })

  // The text is decoded already, and the parser would reject a declaration that has anything before it.
  const body = text.replace(/<\?xml\s[^>]{0,200}>/i, '')
  parser.write(body.replace(BARE_AMPERSAND, (match) => (match === '&' ? '&amp;' : match))).close()
  closeLevel()
  const noteLines = notes.join('\n').split(LINE_END)
  const levels = pack.levels.map((level) => ({ ...level, ...checkBoard(level) }))
  return { ...pack, levels, notes: joinNotes(noteLines.map((line) => ({ text: line.trim() }))) }
}

function attribute(attributes: Record<string, string>, name: string): string {
  return cleanTitle(Object.entries(attributes).find(([key]) => key.toLowerCase() === name)?.[1] ?? '')
}
