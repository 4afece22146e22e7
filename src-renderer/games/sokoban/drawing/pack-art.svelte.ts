import { getContext, setContext } from 'svelte'
import type { PackLook } from '@shared/games/sokoban/pack-looks'
import { api } from '../../../bridge'
import { chosenSkin } from './current-skin.svelte'
import type { Art } from './skin'
import { LOOKS } from './skins'

const PACK_ON_SCREEN = Symbol()

type PackGetter = () => string | undefined

let looks = $state.raw<Record<string, PackLook | undefined>>({})
// Answered without the store, so it comes before any level that is asked for later.
void api.packs.looks().then((found) => (looks = found))

/** The look of the pack with this UUID, whatever skin is chosen. Reactive. */
export function lookOf(pack = ''): Art {
  return LOOKS[looks[pack] ?? 'warehouse']
}

/** How to draw a level: in the skin that the player chose, or else in the look of its pack. Reactive. */
export function artFor(pack?: string): Art {
  return chosenSkin() ?? lookOf(pack)
}

/** Boards and pictures within the calling component then take this pack's look. */
export function setPackOnScreen(pack: PackGetter): void {
  setContext(PACK_ON_SCREEN, pack)
}

/** Call it while a component starts. */
export function getPackOnScreen(): PackGetter {
  return getContext<PackGetter | undefined>(PACK_ON_SCREEN) ?? (() => undefined)
}
