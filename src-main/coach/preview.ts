import type { Suggestion } from '@shared/coach'
import type { Move, Phase } from '@shared/game'
import type { Game } from '../games/contract'
import type { GameSession } from '../session/game-session'

export function preview({ timeline }: GameSession, moves: Move[]): Suggestion {
  return { moves, phases: phasesOf(timeline.game, timeline.state, moves) }
}

export function phasesOf(game: Game, state: unknown, moves: readonly Move[]): Phase[] {
  const phases: Phase[] = []
  game.apply(state, moves, phases)
  return phases
}
