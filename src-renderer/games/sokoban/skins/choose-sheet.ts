import { InputError } from '@shared/errors'
import { MIN_TILES, type SkinFile } from '@shared/games/sokoban/skins'
import { msg, type Message } from '@shared/messages'
import { api } from '../../../bridge'
import { completeLayout, gridAcross, guessLayout, layoutOn, type WholeLayout } from './sheet-layout'
import { decodeSheet, type SpriteSheet } from './sheet-skin'

/** An image that may become a skin. */
export interface Candidate extends SkinFile {
  sheet: SpriteSheet
  layout: WholeLayout
}

/** Asks for a file. Throws, with a message for the player, if it cannot be a skin. */
export async function chooseSheet(): Promise<Candidate | undefined> {
  const image = await api.skins.chooseFile()
  if (!image) return undefined
  const refuse = (reason: Message): never => {
    throw new InputError(msg('skins.unusable', { name: image.name, reason }))
  }
  const sheet = await decodeSheet(image.bytes).catch(() => refuse(msg('skins.damaged')))
  const { width, height } = sheet.image
  const guessed = guessLayout(sheet.pixels)
  if (!guessed && !image.description) refuse(image.warning ?? msg('skins.noGrid', { width, height }))
  return { ...image, sheet, layout: guessed ?? layoutOn(sheet.pixels, gridAcross(sheet.pixels, MIN_TILES)) }
}

/** A skin that is already kept, to be cut up afresh. */
export async function reopenSheet(id: string): Promise<Candidate | undefined> {
  const stored = await api.skins.load({ id })
  if (!stored) return undefined
  const sheet = await decodeSheet(stored.bytes)
  return {
    ...stored,
    sheet,
    description: stored.layout.description,
    layout: completeLayout(sheet.pixels, stored.layout),
  }
}
