import type { Move, Moves } from './game'

/** A run of more moves than this is kept as a string where it can be, and is replayed with pauses. */
export const LONG_RUN = 1000

export function toMoveArray(moves: Moves): readonly Move[] {
  return typeof moves === 'string' ? moves.split('') : moves
}

/** The moves with nothing between them. */
export function joinMoves(moves: Moves): string {
  return typeof moves === 'string' ? moves : moves.join('')
}

export function concatMoves(first: Moves, second: Moves): Moves {
  const text = joinMoves(first) + joinMoves(second)
  return text.length === first.length + second.length ? text : [...first, ...second]
}

export function areSameMoves(one: Moves, other: Moves): boolean {
  if (one.length !== other.length) return false
  if (typeof one === 'string' && typeof other === 'string') return one === other
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false
  return true
}

/** The moves as the database and save files hold them: separated by spaces. */
export function writeMoves(moves: Moves): string {
  return toMoveArray(moves).join(' ')
}

/** The inverse of `writeMoves`. */
export function readMoves(text: string): Moves {
  const moves = text.split(' ')
  return moves.length > LONG_RUN && moves.every((move) => move.length === 1) ? moves.join('') : moves
}
