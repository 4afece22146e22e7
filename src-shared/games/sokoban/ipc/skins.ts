import { z } from 'zod'
import { request } from '../../../ipc/request'
import { MAX_TILES_ACROSS, MIN_TILES, type ImportedSkin, type SkinImage } from '../skins'
import { id, name } from './schemas'

const percentage = z.number().min(0).max(100)
const skin = z.object({
  name,
  bytes: z.instanceof(Uint8Array),
  layout: z.object({
    columns: z.int().min(MIN_TILES).max(MAX_TILES_ACROSS),
    rows: z.int().min(MIN_TILES).optional(),
    cutX: percentage,
    cutY: percentage,
    facing: z.boolean(),
  }),
})

export const skins = {
  list: request().answers<Pick<ImportedSkin, 'id' | 'name'>[]>(),
  load: request(z.object({ id })).answers<ImportedSkin | undefined>(),
  /** Asks for a file, and keeps nothing yet. */
  chooseFile: request().answers<SkinImage | undefined>(),
  /** Answers with the skin's ID. */
  keep: request(skin).answers<string>(),
  remove: request(z.object({ id })),
}
