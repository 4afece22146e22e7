import { positionOf, type PositionQuestion } from './position'

/** Whether the player to move can force a win within `turns` of their own, if the engine can tell. */
export async function winsWithin(question: PositionQuestion & { turns: number }): Promise<boolean | undefined> {
  const { game, state } = positionOf(question)
  return (await game.loadEngine()).winsWithin?.(state, question.turns)
}
