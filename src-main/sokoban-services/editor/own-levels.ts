import type { OpenedDrawing, SavedCopy, Saving } from '@shared/games/sokoban/ipc/editor'
import type { LevelRef } from '@shared/games/sokoban/library'
import type { Levels } from '../library/levels'

/** Only a level of the player's own comes with a copy to save over. */
export async function openDrawing(levels: Levels, place: LevelRef): Promise<OpenedDrawing> {
  const { rows, title, author, notes, packKind } = await levels.drawing(place)
  const drawing = { rows, title, author, notes }
  return packKind === 'own' ? { drawing, copy: await copyAt(levels, place) } : { drawing }
}

/** The copy under its present number and pack title; nothing if it has been removed or changed. */
export async function findCopy(levels: Levels, copy: SavedCopy): Promise<SavedCopy | undefined> {
  const place = await levels.findOwn(copy.place, copy)
  return place && copyAt(levels, place)
}

export async function saveDrawing(levels: Levels, saving: Saving): Promise<SavedCopy> {
  const { drawing, packTitle, replacing, evenIfThere } = saving
  const place = replacing && (await levels.findOwn(replacing.place, replacing))
  if (place) await levels.replaceOwn(place, drawing)
  return copyAt(levels, place ?? (await levels.addOwn(packTitle, drawing, evenIfThere)))
}

async function copyAt(levels: Levels, place: LevelRef): Promise<SavedCopy> {
  const { packTitle, rows, title, author, notes } = await levels.drawing(place)
  return { place, packTitle, rows, title, author, notes }
}
