import { api } from '../bridge'
import { moduleOf } from '../games/registry'
import { currentRoute, go } from '../state/navigation.svelte'

/** Opens a game where the player left it, or for a newcomer, at a lesson. */
export async function openGame(game: string): Promise<void> {
  if (!moduleOf(game).board) return go(game)
  const from = currentRoute()
  // If the store cannot be read, the game's own screen says so.
  const name = await api.lessons.entrance({ game }).catch(() => undefined)
  if (currentRoute() !== from) return
  if (name) go('lesson', { game, name })
  else go('generated', { game })
}
