import type { Moves, Setup } from '@shared/game'
import { toMoveArray } from '@shared/moves'
import type { Game } from '../../games/contract'
import { gameNamed } from '../../games/registry'

/** A position as it is sent to a worker. */
export interface PositionQuestion {
  game: string
  id: string
  setup: Setup
  moves: Moves
}

export function positionOf({ game: name, id, setup, moves }: PositionQuestion): { game: Game; state: unknown } {
  const game = gameNamed(name)
  return { game, state: game.apply(game.start(id, setup), toMoveArray(moves)) }
}
