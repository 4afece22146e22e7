import type { Analysis, Moves, Setup } from '@shared/game'
import { toMoveArray } from '@shared/moves'
import { finalAnalysis, goalOf } from '../../games/analysis'
import type { AnalysisRequest } from '../../games/contract'
import { gameNamed } from '../../games/registry'
import type { JobControl } from '../control'
import { startSearch, type ThreadShare, type SearchProgress } from '../search'

export interface AnalysisQuestion {
  game: string
  id: string
  setup: Setup
  moves: Moves
  request: AnalysisRequest
}

export async function analyse(
  { game: name, id, setup, moves, request, share }: AnalysisQuestion & { share: ThreadShare },
  control: JobControl<SearchProgress>,
): Promise<Analysis> {
  const game = gameNamed(name)
  const state = game.apply(game.start(id, setup), toMoveArray(moves))
  if (game.outcome(state).status !== 'playing') return finalAnalysis(game, goalOf(game, request.goal), state)
  const engine = await game.loadEngine()
  return engine.analyse(state, request, startSearch(share, control))
}
