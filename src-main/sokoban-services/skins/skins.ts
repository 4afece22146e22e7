import { hash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { parse } from 'node:path'
import { InputError, reasonOf } from '@shared/errors'
import type { SheetLayout, SkinImage } from '@shared/games/sokoban/skins'
import { msg } from '@shared/messages'
import type { Store } from '../../store/store'
import { checkSkinBytes, checkSkinImage } from './image-header'

const ID_LENGTH = 32

export async function readSkinFile(path: string): Promise<SkinImage> {
  const { name, base } = parse(path)
  try {
    checkSkinBytes((await stat(path)).size)
    const bytes = new Uint8Array(await readFile(path))
    checkSkinImage(bytes)
    return { name, bytes }
  } catch (error) {
    throw new InputError(msg('skins.unusable', { name: base, reason: reasonOf(error) }))
  }
}

/** Gives the skin's ID. The same image again only changes its name and layout. */
export async function keepSkin(store: Store, skin: SkinImage & { layout: SheetLayout }): Promise<string> {
  checkSkinImage(skin.bytes)
  const id = hash('sha256', skin.bytes).slice(0, ID_LENGTH)
  await store.skins.put({ ...skin, id })
  return id
}
