export const MAX_SKIN_BYTES = 16 * 2 ** 20
export const MAX_SKIN_SIDE = 4096
/** A sprite sheet in the common skin format has at least this many tiles each way. */
export const MIN_TILES = 4
export const MAX_TILES_ACROSS = 16
export const MIN_TILE_PIXELS = 4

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
}

/** A PNG or BMP whose header is within the limits. Only the window decodes it. */
export interface SkinImage {
  name: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface ImportedSkin extends SkinImage {
  id: string
  layout: SheetLayout
}
