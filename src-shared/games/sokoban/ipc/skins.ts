import { z } from 'zod'
import { request } from '../../../ipc/request'
import {
  MAX_SKIN_FRAMES,
  MAX_SKIN_SIDE,
  MAX_TILES_ACROSS,
  MIN_TILES,
  WALL_JOINS,
  type ImportedSkin,
  type SkinFile,
} from '../skins'
import { id, name } from './schemas'

const percentage = z.number().min(0).max(100)
const length = z.int().min(0).max(MAX_SKIN_SIDE)
const place = z.tuple([length, length]).readonly()
const frames = z.array(z.array(place).max(MAX_SKIN_FRAMES)).length(2)
const description = z.object({
  tile: z.object({ width: length.min(1), height: length.min(1) }),
  floor: place,
  goal: place,
  boxes: z.array(place).length(2),
  players: z.array(z.array(place).length(4)).length(2),
  boxFrames: frames,
  playerFrames: frames,
  lone: place,
  horizontal: place,
  vertical: place,
  crossing: place,
  joins: z.partialRecord(z.enum(WALL_JOINS), place),
  cap: z.object({ place, x: length, y: length }).optional(),
  edge: length,
  margins: z.object({ left: length, top: length, right: length, bottom: length }),
})
const skin = z.object({
  name,
  bytes: z.instanceof(Uint8Array),
  layout: z.object({
    columns: z.int().min(MIN_TILES).max(MAX_TILES_ACROSS),
    rows: z.int().min(MIN_TILES).optional(),
    cutX: percentage,
    cutY: percentage,
    facing: z.boolean(),
    description: description.optional(),
  }),
})

export const skins = {
  list: request().answers<Pick<ImportedSkin, 'id' | 'name'>[]>(),
  load: request(z.object({ id })).answers<ImportedSkin | undefined>(),
  /** Asks for a file, and keeps nothing yet. */
  chooseFile: request().answers<SkinFile | undefined>(),
  /** Answers with the skin's ID. */
  keep: request(skin).answers<string>(),
  remove: request(z.object({ id })),
}
