import { isInputError } from '@shared/errors'
import { BOX, ROOM } from '@shared/games/sokoban/squares'
import { boxPath } from '../board/box-paths'
import type { Position } from '../rules/position'
import { applyMoves } from '../rules/rules'
import type { ExpansionLimit } from './limits'
import { readLurd } from './lurd'
import { BOX_MOVE } from './move-lines'

/**
 * Spells out each `(C2-I2)` among the moves: the box in column C of row 2 goes to column I by the fewest moves. Gives
 * `undefined` if there is none, or if one cannot be made.
 */
export function lurdOfBoxMoves(start: Position, text: string, limit: ExpansionLimit): string | undefined {
  const joined = text.replace(/\s+/g, '')
  const cellOf = (column: string, row: string): number => {
    const x = [...column].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1
    return x < start.width ? (Number(row) - 1) * start.width + x : -1
  }
  let [position, lurd, read] = [start, '', 0]
  try {
    for (const { 0: whole, 1: column, 2: row, 3: toColumn, 4: toRow, index } of joined.matchAll(BOX_MOVE)) {
      const before = readLurd(joined.slice(read, index))
      position = applyMoves(position, before)
      const [box, target] = [cellOf(column, row), cellOf(toColumn, toRow)]
      const { cells } = position
      if (!(cells[box] & BOX && cells[box] & cells[target] & ROOM)) return undefined
      const path = boxPath(position, box, target, 'moves')
      if (path === undefined) return undefined
      position = applyMoves(position, path)
      lurd += before + path
      read = index + whole.length
      limit.spend(cells.length + before.length)
    }
  } catch (error) {
    if (!isInputError(error)) throw error
    return undefined
  }
  return read === 0 ? undefined : lurd + joined.slice(read)
}
