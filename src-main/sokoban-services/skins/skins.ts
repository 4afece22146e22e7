import { hash } from 'node:crypto'
import type { SheetLayout, SkinImage } from '@shared/games/sokoban/skins'
import type { Store } from '../../store/store'
import { checkSkinImage } from './image-header'

const ID_LENGTH = 32

/** Gives the skin's ID. The same image again only changes its name and layout. */
export async function keepSkin(store: Store, skin: SkinImage & { layout: SheetLayout }): Promise<string> {
  checkSkinImage(skin.bytes)
  const id = hash('sha256', skin.bytes).slice(0, ID_LENGTH)
  await store.skins.put({ ...skin, id })
  return id
}
