import { gameNamed } from '../games/registry'
import type { Store } from '../store/store'
import type { StageSource } from './course'

/** The stages that games work out from their scores alone, such as a ladder of opponents. */
export function scoredStages(store: Store): StageSource {
  return async (name) => {
    const game = gameNamed(name)
    return game.stageOfScores ? [game.stageOfScores(await store.scores.list(name))] : []
  }
}
