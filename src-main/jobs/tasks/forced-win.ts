import type { ForcedWin, ForcedWinOrder } from '../../games/lesson'
import { Random } from '../../games/lib/random'
import { gameNamed } from '../../games/registry'

export async function forcedWin(
  order: ForcedWinOrder & { game: string; seed: string },
): Promise<ForcedWin | undefined> {
  const engine = await gameNamed(order.game).loadEngine()
  return engine.generateForcedWin?.(order.id, order.turns, new Random(order.seed))
}
