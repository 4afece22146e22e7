import { InputError } from '@shared/errors'
import { msg } from '@shared/messages'
import type { Position } from '../rules/position'
import { hasBoxMoves } from './box-moves'
import { ExpansionLimit } from './limits'
import { splitLines } from './lines'
import { readSavedMoves, type Replay, type SavedMoves } from './lurd'
import { namesGame } from './move-lines'
import { isKnownProperty, type TextLine } from './notes'
import { checkMoves } from './saved-games'
import { splitSections } from './sections'

/**
 * Reads pasted text as if it stood under the board of `start` in a file. Gives the first solution in it, or else all
 * its moves, which need not fit `start`. Throws if it has text that is neither moves nor about them.
 */
export function readPastedMoves(start: Position, text: string): { solution: Replay } | { saved: SavedMoves } {
  const items = splitSections(splitLines(text.replace(/^[> \t]+/gm, '')), { underBoard: true }).items
  const all = items.flatMap((item) => ('moves' in item ? item.moves : [meantAsMoves(item)])).join('')
  if (all.trim() === '') throw new InputError(msg('formats.noMoves'))
  const limit = new ExpansionLimit()
  const blocks = items.flatMap((item) => ('moves' in item ? [item.moves.join('')] : []))
  const whole = checkMoves(start, all, limit)
  if ('solution' in whole) return whole
  for (const moves of new Set(blocks.filter((block) => block !== all))) {
    const checked = checkMoves(start, moves, limit)
    if ('solution' in checked) return checked
  }
  if ('fault' in whole && hasBoxMoves(all)) throw new InputError(whole.fault)
  return { saved: readSavedMoves(all) }
}

/** Headings and properties are passed over, but not mistyped moves that follow a heading on its line. */
function meantAsMoves(line: TextLine): string {
  if (isKnownProperty(line)) return ''
  if (!namesGame(line.text)) return line.text
  return line.text.split(/[\s:]/).find((word) => /[lurd]{4}/i.test(word)) ?? ''
}
