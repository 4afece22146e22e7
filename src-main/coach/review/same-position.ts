import { hash } from 'node:crypto'
import type { Game } from '../../games/contract'

/** Equal for states with the same grid and turn. */
export function boardKey<State>(game: Game<State>, state: State): string {
  return `${hash('sha1', game.grid(state).cells, 'base64')} ${game.turn?.(state) ?? 0}`
}

/** Whether moves that cost no effort lead from each state to the other. */
export function areJoined<State>(game: Game<State>, one: State, other: State): boolean {
  return Boolean(game.rejoin?.(one, other) && game.rejoin(other, one))
}

export function isSamePosition<State>(game: Game<State>, one: State, other: State): boolean {
  return boardKey(game, one) === boardKey(game, other) || areJoined(game, one, other)
}
