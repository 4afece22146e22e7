import type { Idea, StepPlace } from '@shared/coach'
import type { Move } from '@shared/game'
import type { HintStage } from '@shared/help'
import type { JobControl } from '../control'
import { engineContext } from '../search'
import { positionOf, type PositionQuestion } from './position'

export interface HintOutline {
  idea?: Idea
  place: StepPlace
  /** Those that tell more than the one before, and less than the move. The last is the move. */
  stages: HintStage[]
}

/** What can be told of a line short of `step`, its first. */
export async function outlineHint(
  { line, step, ...position }: PositionQuestion & { line: Move[]; step: Move[] },
  control: JobControl,
): Promise<HintOutline> {
  const { game, state } = positionOf(position)
  const idea = (await game.loadEngine()).ideaOf?.(state, line, engineContext(control))
  const place = game.placeOf(state, step)
  const piece = new Set(place.piece)
  const isPiece = (cells: number[] = []): boolean =>
    cells.length === piece.size && cells.every((cell) => piece.has(cell))
  const hasDestination = place.destination.length > 0
  const leavesChoice =
    hasDestination || game.steps(state).filter((other) => isPiece(game.placeOf(state, other).piece)).length > 1

  const stages: HintStage[] = []
  if (idea) stages.push('idea')
  if (leavesChoice && !isPiece(idea?.cells)) stages.push('piece')
  if (hasDestination) stages.push('destination')
  return { idea, place, stages: [...stages, 'move'] }
}
