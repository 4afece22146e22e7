import { checkBoard, readBoard } from './board'
import { ExpansionLimit, MAX_LEVELS, tooMany } from './limits'
import { LINE_END } from './lines'
import { cleanTitle } from './notes'
import type { ParsedLevel, ParsedPack } from './parsed'
import { notesOfElements, visitXml } from './xml'

const NOTE_LABELS = new Map([
  ['description', ''],
  ['email', 'Email: '],
  ['url', 'URL: '],
])

export function isSlc(text: string): boolean {
  return /^\s*</.test(text) && /<(?:SokobanLevels|LevelCollection)[\s>]/i.test(text)
}

/** Reads SLC, the usual XML format. */
export function readSlc(text: string): ParsedPack {
  const credits = { title: '', author: '' }
  const levels: ParsedLevel[] = []
  const notes: string[] = []
  const limit = new ExpansionLimit()
  let level: Pick<ParsedLevel, 'title' | 'author' | 'line' | 'rows'> | undefined

  function closeLevel(): void {
    if (!level) return
    const finished = { ...level, ...readBoard(level.rows, limit), notes: '', solutions: [], snapshots: [] }
    if (levels.push(finished) > MAX_LEVELS) throw tooMany('Levels', MAX_LEVELS)
    level = undefined
  }

  const warnings = visitXml(text, {
    open({ name, line, attribute }) {
      if (name === 'levelcollection') credits.author ||= attribute('copyright')
      if (name !== 'level') return
      closeLevel()
      level = { title: attribute('id'), author: attribute('copyright'), line, rows: [] }
    },
    close(name, content) {
      if (name === 'l') level?.rows.push(content.replace(LINE_END, ''))
      else if (name === 'level') closeLevel()
      else if (name === 'title' && !level) credits.title ||= cleanTitle(content)
      else if (NOTE_LABELS.has(name) && content.trim()) notes.push(NOTE_LABELS.get(name) + content.trim())
    },
  })
  closeLevel()
  const checked = levels.map((level) => ({ ...level, ...checkBoard(level) }))
  return { ...credits, notes: notesOfElements(notes), levels: checked, warnings }
}
