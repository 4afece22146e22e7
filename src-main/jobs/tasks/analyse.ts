import type { Analysis } from '@shared/game'
import { finalAnalysis, goalOf } from '../../games/analysis'
import type { AnalysisRequest } from '../../games/contract'
import type { JobControl } from '../control'
import { startSearch, type SearchProgress, type ThreadShare } from '../search'
import { positionOf, type PositionQuestion } from './position'

export interface AnalysisQuestion extends PositionQuestion {
  request: AnalysisRequest
}

export async function analyse(
  { request, share, ...position }: AnalysisQuestion & { share: ThreadShare },
  control: JobControl<SearchProgress>,
): Promise<Analysis> {
  const { game, state } = positionOf(position)
  if (game.outcome(state).status !== 'playing') return finalAnalysis(game, goalOf(game, request.goal), state)
  const engine = await game.loadEngine()
  return engine.analyse(state, request, startSearch(share, control))
}
