import { replayLurd } from '../formats/lurd'
import type { Position } from '../rules/position'

export interface Solution {
  lurd: string
  /** Whether nothing is shorter by the metric in question. */
  proven: boolean
}

/** Replays an engine's solution by the game's own rules. One that fails is the engine's fault, never the user's. */
export function checkedSolution(start: Position, lurd: string): string {
  try {
    const replay = replayLurd(start, lurd)
    if (replay.solved) return replay.lurd
  } catch (cause) {
    throw new Error('The engine made an illegal move.', { cause })
  }
  throw new Error('The engine’s moves do not solve the level.')
}
