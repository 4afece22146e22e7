import { hash } from 'node:crypto'
import { basename } from 'node:path'
import { lookInNotes, type PackLook } from '@shared/games/sokoban/pack-looks'
import { packRecord } from '../../games/sokoban/records'
import type { Store } from '../../store/store'
import { INSTALLED_SETTING } from './sql/built-in'

/**
 * Each is called `NN-name.sok`. NN is its place in the order of play, and the name makes its UUID. The notes of its
 * header are its idea in one sentence, any other remarks, and `Look:` with one of `PACK_LOOKS`.
 */
export const FILES = import.meta.glob<string>('../../../resources/levels/*.sok', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** Puts the packs that come with the app in the library. Unless they have changed, this costs one small query. */
export async function installBuiltInPacks(store: Store): Promise<void> {
  const digest = hash('sha256', JSON.stringify(FILES))
  if ((await store.settings.get(INSTALLED_SETTING)) === digest) return

  const { readTextPack } = await import('../../games/sokoban/formats/text-pack')
  const packs = Object.entries(FILES)
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([path, text]) => ({
      ...packRecord(readTextPack(text), 'built-in', false),
      uuid: uuidOf(path),
    }))
  await store.builtIn.install(packs, digest)
}

export function builtInLooks(): Record<string, PackLook | undefined> {
  return Object.fromEntries(Object.entries(FILES).map(([path, text]) => [uuidOf(path), lookInNotes(text)]))
}

function uuidOf(path: string): string {
  return `built-in:${basename(path, '.sok').replace(/^\d+-/, '')}`
}
