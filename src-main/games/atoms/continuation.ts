import { moveOfCell } from '@shared/cells'
import type { Move } from '@shared/game'
import type { Search } from '../contract'
import { sliceOf } from '../lib/time-slice'
import { bestChoice } from './choices'
import { applyMoves, type AtomsState } from './rules'

/** No one move of a continuation may use more of the time than this. */
const SHARE_A_MOVE = 0.2

export interface Ply {
  move: Move
  before: AtomsState
  after: AtomsState
}

/** Plays `known`, then each seat's own best move at this depth, for `length` moves or until the game ends. */
export function continuation(
  start: AtomsState,
  known: readonly Move[],
  { length, depth }: { length: number; depth: number },
  search: Search,
): Ply[] {
  const plies: Ply[] = []
  for (let before = start; plies.length < length && !before.won;) {
    const move =
      known.at(plies.length) ??
      moveOfCell(bestChoice(before, { depth, noise: 0 }, sliceOf(search, SHARE_A_MOVE)).cell, before.width)
    const after = applyMoves(before, [move])
    plies.push({ move, before, after })
    before = after
  }
  return plies
}
