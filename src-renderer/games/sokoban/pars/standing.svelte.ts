import type { Standing } from '@shared/games/sokoban/par'
import { api, on } from '../../../bridge'

/** A level's par and the player's medal, kept up to date. Call it while a component starts. */
export function liveStanding(key: string, initial: Standing = {}): { value: Standing } {
  let standing = $state.raw(initial)
  const refresh = async (): Promise<unknown> => (standing = await api.pars.standing(key))
  $effect(() => void refresh())
  $effect(() => on('libraryChanged', refresh))
  $effect(() => on('parSearched', (searched) => searched === key && refresh()))
  return {
    get value() {
      return standing
    },
    set value(value) {
      standing = value
    },
  }
}
