import { hash } from 'node:crypto'
import { basename } from 'node:path'
import { packRecord } from '../../games/sokoban/records'
import type { Store } from '../../store/store'

const FILES = import.meta.glob<string>('../../../resources/levels/*.sok', {
  query: '?raw',
  import: 'default',
  eager: true,
})
/** The order of play. A pack that is not named here comes after these. */
const ORDER = ['first-steps', 'easy', 'medium', 'hard']
const INSTALLED_SETTING = 'builtInPacks'

/** Puts the packs that come with the app in the library. Unless they have changed, this costs one small query. */
export async function installBuiltInPacks(store: Store): Promise<void> {
  const digest = hash('sha256', JSON.stringify(FILES))
  const installed = await store.settings.get(INSTALLED_SETTING)
  if (installed === digest) return

  const { readTextPack } = await import('../../games/sokoban/formats/text-pack')
  const packs = Object.entries(FILES)
    .map(([path, text]) => ({ name: basename(path, '.sok'), text }))
    .sort((one, other) => placeOf(one.name) - placeOf(other.name))
  const uuids: string[] = []
  for (const { name, text } of packs) {
    const pack = { ...packRecord(readTextPack(text), 'built-in', false), uuid: `built-in:${name}` }
    uuids.push((await store.imports.add(pack)).uuid)
  }
  if (installed === undefined) await store.packs.reorder(uuids)
  await store.settings.set(INSTALLED_SETTING, digest)
}

function placeOf(name: string): number {
  return ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length
}
