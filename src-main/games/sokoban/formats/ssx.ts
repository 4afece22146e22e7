// SokoSolve's library: puzzles, each with one map or more, and each map with its solutions.
import { msg } from '@shared/messages'
import { checkBoard, readBoard, type Board } from './board'
import { ExpansionLimit, MAX_LEVELS, tooMany } from './limits'
import { cleanTitle } from './notes'
import type { ParsedLevel, ParsedPack, Warning } from './parsed'
import { movesChecker } from './saved-games'
import { notesOfElements, visitXml, type XmlElement } from './xml'

/** The library, a puzzle, a map and a solution are all described by the same elements. */
interface Details {
  title: string
  author: string
  notes: string[]
  date?: number
}

interface SsxSolution extends Details {
  steps: string
  line: number
}

interface SsxMap extends Details {
  puzzle: Details
  rows: string[]
  line: number
  solutions: SsxSolution[]
}

/** `~` is the void outside the walls. */
const XSB_OF_SYMBOL: Record<string, string> = { '~': ' ', '.': ' ', O: '.', X: '$', $: '*', P: '@', '*': '+' }
/** What a solution counts for towards the size limit, however short it is. */
const BYTES_PER_SOLUTION = 64
const NOTE_OF_ATTRIBUTE = Object.entries({ license: 'Licence', email: 'Email', homepage: 'URL' })

const noDetails = (): Details => ({ title: '', author: '', notes: [] })

export function isSsx(text: string): boolean {
  return /^\s*</.test(text) && /<SokobanLibrary[\s>]/i.test(text)
}

export function readSsx(text: string): ParsedPack {
  const limit = new ExpansionLimit()
  const { library, maps, warnings } = readElements(text, limit)
  const boards = maps.map(({ rows }) => readBoard(rows, limit))
  const levels = maps.map((map, index) => levelOf(map, checkBoard(boards[index]), limit, warnings))
  warnings.sort((one, other) => one.line - other.line)
  return { title: library.title, author: library.author, notes: notesOfElements(library.notes), levels, warnings }
}

function readElements(text: string, limit: ExpansionLimit): { library: Details; maps: SsxMap[]; warnings: Warning[] } {
  const library = noDetails()
  const maps: SsxMap[] = []
  let puzzle = noDetails()
  /** What each open element belongs to. */
  const owners = [library]

  function ownerOf({ name, line }: XmlElement): Details {
    if (name === 'category') return noDetails()
    if (name === 'puzzle') return (puzzle = noDetails())
    if (name === 'map') {
      if (maps.push({ ...noDetails(), puzzle, rows: [], line, solutions: [] }) > MAX_LEVELS) {
        throw tooMany('Levels', MAX_LEVELS)
      }
      return maps.at(-1)!
    }
    if (name !== 'solution') return owners.at(-1)!
    limit.spend(BYTES_PER_SOLUTION)
    const solution = { ...noDetails(), steps: '', line }
    maps.at(-1)?.solutions.push(solution)
    return solution
  }

  const warnings = visitXml(text, {
    open(element) {
      const owner = ownerOf(element)
      owners.push(owner)
      if (element.name === 'author') owner.author ||= element.attribute('name')
      owner.date ||= Date.parse(element.attribute('date')) || undefined
      for (const [key, label] of NOTE_OF_ATTRIBUTE) {
        if (element.attribute(key)) owner.notes.push(`${label}: ${element.attribute(key)}`)
      }
    },
    close(name, content) {
      const owner = owners.pop() ?? library
      const solution = maps.at(-1)?.solutions.at(-1)
      if (name === 'row') maps.at(-1)?.rows.push(content.trim().replace(/./g, (cell) => XSB_OF_SYMBOL[cell] ?? cell))
      else if (name === 'steps' && solution === owner) solution.steps = content
      else if (name === 'name') owner.title ||= cleanTitle(content)
      else if ((name === 'description' || name === 'comments') && content.trim()) owner.notes.push(content.trim())
    },
  })
  return { library, maps, warnings }
}

function levelOf(map: SsxMap, board: Board, limit: ExpansionLimit, warnings: Warning[]): ParsedLevel {
  const { puzzle, line } = map
  const level: ParsedLevel = {
    ...board,
    title: cleanTitle([...new Set([puzzle.title, map.title])].filter(Boolean).join(': ')),
    author: map.author || puzzle.author,
    notes: notesOfElements([...puzzle.notes, ...map.notes]),
    line,
    solutions: [],
    snapshots: [],
  }
  if (board.problem) return level
  const check = movesChecker(board, limit)
  for (const { title, author, notes, date, steps, line } of map.solutions) {
    const checked = check(steps)
    if ('solution' in checked) {
      const { lurd, moves, pushes } = checked.solution
      const credited = author ? [`Solver: ${author}`, ...notes] : notes
      level.solutions.push({ title, notes: notesOfElements(credited), date, lurd, moves, pushes })
    } else {
      const reason = 'fault' in checked ? checked.fault : msg('formats.movesDoNotSolve')
      warnings.push({ line, message: msg('formats.movesLeftOut', { reason }) })
    }
  }
  return level
}
