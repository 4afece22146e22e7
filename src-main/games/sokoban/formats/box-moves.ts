import { InputError } from '@shared/errors'
import { BOX, ROOM } from '@shared/games/sokoban/squares'
import { msg } from '@shared/messages'
import { boxPath } from '../board/box-paths'
import type { Position } from '../rules/position'
import { applyMoves } from '../rules/rules'
import type { ExpansionLimit } from './limits'
import { readLurd } from './lurd'
import { BOX_MOVE } from './move-lines'

export function hasBoxMoves(text: string): boolean {
  return text.includes('-') && text.replace(/\s+/g, '').search(BOX_MOVE) >= 0
}

/**
 * Spells out each `C2-I2` among the moves: the box in column C of row 2, counted from the top left, goes to column I.
 * It goes by the fewest pushes, as YSokoban takes it unless told otherwise. Throws if a move cannot be made.
 */
export function lurdOfBoxMoves(start: Position, text: string, limit: ExpansionLimit): string {
  const joined = text.replace(/\s+/g, '')
  const cellOf = (square: string): number => {
    const row = square.search(/\d/)
    const x = [...square.slice(0, row)].reduce((total, letter) => total * 26 + parseInt(letter, 36) - 9, 0) - 1
    return x < start.width ? (Number(square.slice(row)) - 1) * start.width + x : -1
  }
  let [position, lurd, read] = [start, '', 0]
  for (const { 0: whole, 1: from, 2: to, index } of joined.matchAll(BOX_MOVE)) {
    const before = readLurd(joined.slice(read, index))
    limit.spend(start.cells.length + before.length)
    position = applyMoves(position, before)
    const [box, target] = [cellOf(from), cellOf(to)]
    const { cells } = position
    if (!(cells[box] & BOX && cells[box] & ROOM)) throw new InputError(msg('formats.noBoxThere', { from }))
    const path = cells[target] & ROOM ? boxPath(position, box, target, 'pushes') : undefined
    if (path === undefined) throw new InputError(msg('formats.noBoxPath', { from, to }))
    position = applyMoves(position, path)
    lurd += before + path
    read = index + whole.length
  }
  return lurd + joined.slice(read)
}
