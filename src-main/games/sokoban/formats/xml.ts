import { SaxesParser } from 'saxes'
import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import { MAX_LINES, tooMany } from './limits'
import { LINE_END } from './lines'
import { cleanTitle, joinNotes } from './notes'
import type { Warning } from './parsed'

export interface XmlElement {
  /** In lower case. */
  name: string
  line: number
  /** On one line, and empty if there is none. `name` is in lower case. */
  attribute(name: string): string
}

export interface XmlVisitor {
  open(element: XmlElement): void
  /** `text` is what came after the last tag. */
  close(name: string, text: string): void
}

const MAX_XML_FAULTS = 100
const MAX_DEPTH = 100
/** An `&` that begins no entity, as in a title typed by hand. Character data is matched only to be passed over. */
const BARE_AMPERSAND = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!#?\w{1,30};)/g

/** Reads on past a little damage, and warns of it. No DTD is loaded and no entity that one declares is expanded. */
export function visitXml(text: string, visitor: XmlVisitor): Warning[] {
  const warnings: Warning[] = []
  const parser = new SaxesParser()
  parser.ENTITIES.nbsp = ' '
  let [content, depth, elements, faults] = ['', 0, 0, 0]

  parser.on('error', ({ message }) => {
    const [cause, line] = [message.replace(/^\d+:\d+: /, ''), parser.line]
    if (++faults > MAX_XML_FAULTS) throw new InputError(msg('formats.xmlUnreadable', { line, cause }))
    if (faults === 1) warnings.push({ line, message: msg('formats.xmlDamaged', { cause }) })
  })
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new InputError(msg('formats.xmlTooDeep', { limit: MAX_DEPTH }))
    if (++elements > MAX_LINES) throw tooMany('Elements', MAX_LINES)
    content = ''
    visitor.open({ name: name.toLowerCase(), line: parser.line, attribute: (key) => attribute(attributes, key) })
  })
  parser.on('text', (part) => (content += part))
  parser.on('cdata', (part) => (content += part))
  parser.on('closetag', ({ name }) => {
    depth--
    visitor.close(name.toLowerCase(), content)
    content = ''
  })

  // The text is decoded already, and the parser would reject a declaration that has anything before it.
  const body = text.replace(/<\?xml\s[^>]{0,200}>/i, '')
  parser.write(body.replace(BARE_AMPERSAND, (match) => (match === '&' ? '&amp;' : match))).close()
  return warnings
}

/** Joins the texts of elements, without the indent that XML gives their lines. */
export function notesOfElements(texts: string[]): string {
  const lines = texts.join('\n').split(LINE_END)
  return joinNotes(lines.map((line) => ({ text: line.trim() })))
}

function attribute(attributes: Record<string, string>, name: string): string {
  return cleanTitle(Object.entries(attributes).find(([key]) => key.toLowerCase() === name)?.[1] ?? '')
}
