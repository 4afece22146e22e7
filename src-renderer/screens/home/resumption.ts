import { api } from '../../bridge'
import type { GameModule, Resumption } from '../../games/module'
import { labelOfParams } from '../../state/app-info'

/** What opening the game would come back to, if anything. */
export async function resumptionOf(game: GameModule): Promise<Resumption | undefined> {
  if (game.resumption) return game.resumption()
  const preview = await api.games.preview({ game: game.name })
  if (!preview || preview.ply === 0 || preview.status !== 'playing') return undefined
  return { caption: labelOfParams(game.name, preview.params), grid: preview.grid }
}
