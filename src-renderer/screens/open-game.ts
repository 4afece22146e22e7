import { moduleOf } from '../games/registry'
import { go } from '../state/navigation.svelte'

export function openGame(game: string): void {
  if (moduleOf(game).board) go('generated', { game })
  else go(game)
}
