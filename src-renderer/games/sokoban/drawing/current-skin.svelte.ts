import { SvelteMap } from 'svelte/reactivity'
import { api } from '../../../bridge'
import { skinId } from '../preferences'
import type { Skin } from './skin'
import { BUILT_IN_SKINS } from './skins'

const imported = new SvelteMap<string, Skin>()
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is written while drawing, and nothing is drawn from it
const asked = new Set<string>()

/** None if the skin is to match the pack, and while the chosen one is loading or if it is gone. Reactive. */
export function chosenSkin(): Skin | undefined {
  return skinWithId(skinId.value)
}

/** An imported skin is loaded when first asked for. Reactive. */
export function skinWithId(id: string): Skin | undefined {
  const skin = BUILT_IN_SKINS.find((builtIn) => builtIn.id === id) ?? imported.get(id)
  if (!skin && id && !asked.has(id)) void loadSkin(id)
  return skin
}

export async function loadSkin(id: string): Promise<void> {
  asked.add(id)
  const [stored, { decodeSheet, sheetSkin }] = await Promise.all([
    api.skins.load({ id }),
    import('../skins/sheet-skin'),
  ])
  // One that came damaged from another computer is as good as gone.
  const sheet = stored && (await decodeSheet(stored.bytes).catch(() => undefined))
  if (stored && sheet) imported.set(id, sheetSkin(id, stored.name, sheet, stored.layout))
}
