import { moveOfCell } from '@shared/cells'
import { InputError, quoted } from '@shared/errors'
import type { Move } from '@shared/game'
import { msg } from '@shared/messages'
import type { ForeignSave } from '../contract'
import { printId } from './id'
import { regionAt } from './regions'
import { copyPosition, playRegion, start, type Position } from './rules'

interface SaveRecord {
  key: string
  value: string
}

const SIGNATURE = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection"
const MAX_BYTES = 16 * 2 ** 20

/** Reads a Same Game save of Simon Tatham's Portable Puzzle Collection, with its undo and redo history. */
export function readTathamSave(bytes: Uint8Array): ForeignSave | undefined {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : 'utf-8'
  const opening = new TextDecoder(encoding).decode(bytes.subarray(0, 256))
  if (!opening.trimStart().startsWith(SIGNATURE)) return undefined
  if (bytes.length > MAX_BYTES) throw new InputError(msg('samegame.saveTooLarge', { megabytes: MAX_BYTES / 2 ** 20 }))
  // Lengths count bytes, so each byte must stay one character.
  const text = new TextDecoder(encoding === 'utf-8' ? 'latin1' : encoding).decode(bytes)
  const records = readRecords(text.slice(text.indexOf(SIGNATURE)))
  const find = (key: string): string | undefined => records.find((record) => record.key === key)?.value
  const need = (key: string): string => {
    const value = find(key)
    if (value === undefined) throw new InputError(msg('samegame.saveLacksLine', { key }))
    return value
  }

  if (need('VERSION') !== '1')
    throw new InputError(msg('samegame.saveBadVersion', { version: quoted(need('VERSION')) }))
  if (need('GAME') !== 'Same Game')
    throw new InputError(msg('samegame.saveOfOtherGame', { name: quoted(need('GAME')) }))
  const first = start(`${find('CPARAMS') ?? need('PARAMS')}:${need('DESC')}`)
  const history = records.filter(({ key }) => key === 'MOVE' || key === 'RESTART')
  if (Number(need('NSTATES')) !== history.length + 1) throw new InputError(msg('samegame.saveBadLength'))
  const current = Number(need('STATEPOS')) - 1
  if (!Number.isInteger(current) || current < 0 || current > history.length) {
    throw new InputError(msg('samegame.saveBadPosition'))
  }
  return { id: printId(first), ...replayHistory(first, history, current) }
}

function readRecords(text: string): SaveRecord[] {
  const records: SaveRecord[] = []
  const header = /\s*([A-Z]{1,8}) *:(\d{1,9}):/y
  const end = text.trimEnd().length
  while (header.lastIndex < end) {
    const match = header.exec(text)
    if (!match) throw new InputError(msg('samegame.saveBadLine', { line: records.length + 1 }))
    const valueEnd = header.lastIndex + Number(match[2])
    if (valueEnd > text.length) throw new InputError(msg('samegame.saveCutShort'))
    records.push({ key: match[1], value: text.slice(header.lastIndex, valueEnd) })
    header.lastIndex = valueEnd
  }
  return records
}

function replayHistory(first: Position, history: SaveRecord[], current: number): Omit<ForeignSave, 'id'> {
  const lines: Move[][] = [[]]
  let saved = { line: 0, ply: 0 }
  let position = copyPosition(first)
  history.forEach(({ key, value }, entry) => {
    if (key === 'RESTART') {
      position = copyPosition(first)
      lines.push([])
    } else {
      const region = regionOfEntry(position, value)
      if (!region) throw new InputError(msg('samegame.saveBadEntry', { entry: entry + 1, text: quoted(value) }))
      lines[lines.length - 1].push(moveOfCell(region[0], position.grid.width))
      playRegion(position, region)
    }
    if (entry + 1 === current) saved = { line: lines.length - 1, ply: position.moves }
  })
  return { lines, ...saved }
}

/** An entry such as `M19,33,34` lists every cell removed; they must be exactly one region. */
function regionOfEntry({ grid }: Position, entry: string): number[] | undefined {
  if (!entry.startsWith('M')) return undefined
  const listed = new Set(entry.slice(1).split(',', grid.cells.length).map(Number))
  const first = Math.min(...listed)
  const region = first in grid.cells ? regionAt(grid, first) : []
  return region.length === listed.size && region.every((cell) => listed.has(cell)) ? region : undefined
}
