import { InputError, quoted } from '@shared/errors'
import type { Grid } from '@shared/game'
import { msg } from '@shared/messages'
import { MIN_COLOURS, printParams, readParams, type BoardParams } from './params'
import { countTiles } from './regions'

export interface Board {
  params: BoardParams
  grid: Grid
}

/** Reads `PARAMS:1,3,2,…`. White space is ignored, since long IDs get wrapped in mail. */
export function readId(id: string): Board {
  const colon = id.indexOf(':')
  if (colon < 0) throw new InputError(msg('samegame.badId', { text: quoted(id) }))
  const params = readParams(id.slice(0, colon))
  const { width, height, colours } = params
  const area = width * height
  const entries = id.slice(colon + 1).split(',', area + 1)
  if (entries.length > area) throw new InputError(msg('samegame.idTooLong', { width, height, area }))
  if (entries.length < area)
    throw new InputError(msg('samegame.idTooShort', { width, height, area, listed: entries.length }))
  const cells = Uint8Array.from(entries, (entry, cell) => {
    if (/^\d+$/.test(entry.trim()) && Number(entry) <= colours) return Number(entry)
    throw new InputError(msg('samegame.idBadCell', { cell: cell + 1, text: quoted(entry), colours }))
  })
  const grid = { width, height, cells }
  if (countTiles(grid) === 0) throw new InputError(msg('samegame.idEmpty'))
  return { params, grid }
}

export function printId({ params, grid }: Board): string {
  return `${printParams(params)}:${grid.cells.join(',')}`
}

/** Neither the promise of a solution nor colours that no tile has make a difference to play. */
export function plainId(id: string): string {
  const { params, grid } = readId(id)
  const colours = grid.cells.reduce((highest, colour) => Math.max(highest, colour), MIN_COLOURS)
  return printId({ params: { ...params, colours, soluble: true }, grid })
}
