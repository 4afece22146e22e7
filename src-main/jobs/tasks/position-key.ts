import { createHash } from 'node:crypto'
import { positionOf, type PositionQuestion } from './position'

/** A hash of a position, whatever moves led to it. It is stored, so it must never change. */
export function positionKey(question: PositionQuestion): string {
  const { game, state } = positionOf(question)
  // Positions that differ only by moves that do not count, such as a walk, meet just before their first legal step.
  const [firstStep = []] = game.steps(state)
  const { width, cells } = game.grid(game.apply(state, firstStep.slice(0, -1)))
  const rules = [question.game, game.params.ofId(question.id), width, game.turn?.(state)]
  return createHash('sha256').update(JSON.stringify(rules)).update(cells).digest('base64url')
}
