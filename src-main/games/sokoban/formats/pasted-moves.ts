import { InputError } from '@shared/errors'
import type { Position } from '../rules/position'
import { Budget } from './limits'
import { splitLines } from './lines'
import { readSavedMoves, type Replay, type SavedMoves } from './lurd'
import { namesGame } from './move-lines'
import { isKnownProperty, type TextLine } from './notes'
import { judgeMoves } from './saved-games'
import { splitSections } from './sections'

/**
 * Reads pasted text as if it stood under the board of `start` in a file. Gives the first solution in it, or else all
 * its moves, which need not fit `start`. Throws if it has text that is neither moves nor about them.
 */
export function readPastedMoves(start: Position, text: string): { solution: Replay } | { saved: SavedMoves } {
  const items = splitSections(splitLines(text.replace(/^[> \t]+/gm, '')), { underBoard: true }).items
  const all = items.flatMap((item) => ('moves' in item ? item.moves : [meantAsMoves(item)])).join('')
  if (all.trim() === '') throw new InputError('There are no moves to check.')
  const budget = new Budget()
  const blocks = items.flatMap((item) => ('moves' in item ? [item.moves.join('')] : []))
  for (const moves of new Set([all, ...blocks])) {
    const verdict = judgeMoves(start, moves, budget)
    if ('solution' in verdict) return verdict
  }
  return { saved: readSavedMoves(all) }
}

/** Headings and properties are passed over, but not mistyped moves that follow a heading on its line. */
function meantAsMoves(line: TextLine): string {
  if (isKnownProperty(line)) return ''
  if (!namesGame(line.text)) return line.text
  return line.text.split(/[\s:]/).find((word) => /[lurd]{4}/i.test(word)) ?? ''
}
