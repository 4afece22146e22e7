import type { Message } from '../../messages'

export const MAX_SKIN_BYTES = 16 * 2 ** 20
export const MAX_SKIN_SIDE = 4096
/** A sprite sheet in the common skin format has at least this many tiles each way. */
export const MIN_TILES = 4
export const MAX_TILES_ACROSS = 16
export const MIN_TILE_PIXELS = 4
export const MAX_SKIN_INI_BYTES = 64 * 2 ** 10
export const MAX_SKIN_FRAMES = 64
/** The sides, of up, down, left and right, on which a wall may join others and have a tile of its own. */
export const WALL_JOINS = ['u', 'd', 'l', 'r', 'ul', 'ur', 'dl', 'dr', 'udl', 'udr', 'ulr', 'dlr'] as const

export type TilePlace = readonly [column: number, row: number]
export type Margins = Record<'left' | 'top' | 'right' | 'bottom', number>

/** What JSoko's `.ini` says of a sheet. Lengths are in pixels. Each list is for off a goal, and then on one. */
export interface SheetDescription extends Record<
  'floor' | 'goal' | 'lone' | 'horizontal' | 'vertical' | 'crossing',
  TilePlace
> {
  tile: { width: number; height: number }
  boxes: TilePlace[]
  /** By direction, in LuRd order. */
  players: TilePlace[][]
  /** Shown in turn when the piece is picked. */
  boxFrames: TilePlace[][]
  playerFrames: TilePlace[][]
  joins: Partial<Record<(typeof WALL_JOINS)[number], TilePlace>>
  /** Covers the point where four walls meet, this far from the corner of the top left one. */
  cap?: { place: TilePlace; x: number; y: number }
  /** How deep a wall's edge is, on a side that joins no other. */
  edge: number
  /** The floor painted round a wall, which is cut off where the wall faces out of the level. */
  margins: Margins
}

/** How a sheet is cut up. The format does not say, so it is guessed, and the player can correct it. */
export interface SheetLayout {
  columns: number
  /** Absent from skins that release 1.0 stored. */
  rows?: number
  /** Where a wall's four corners meet, as a percentage of the tile. */
  cutX: number
  cutY: number
  /** Whether the fifth and sixth rows show the player facing each way. */
  facing: boolean
  /** Overrides all the rest. */
  description?: SheetDescription
}

/** An image whose header is within the limits. Only the window decodes it. */
export interface SkinImage {
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface SkinFile extends SkinImage {
  description?: SheetDescription
  /** Why the `.ini` beside the image was not used. */
  warning?: Message
}

export interface ImportedSkin extends SkinImage {
  id: string
  layout: SheetLayout
}
