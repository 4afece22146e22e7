import type { TilePlace } from '@shared/games/sokoban/skins'
import type { Pixels } from './sheet-pixels'

/** Larger tiles are scaled down as they are cut, so that a huge sheet costs no more than a usual one. */
const LARGEST_TILE = 256

/** Cuts a sheet into tiles. Each is separated before it is scaled, or its neighbours would bleed in. */
export class TileCutter {
  readonly width: number
  readonly height: number

  constructor(
    private readonly image: ImageBitmap,
    private readonly source: { width: number; height: number },
  ) {
    this.width = Math.max(1, Math.min(source.width, LARGEST_TILE))
    this.height = Math.max(1, Math.min(source.height, LARGEST_TILE))
  }

  cut([column, row]: TilePlace, removeFloor?: (tile: Pixels) => void): OffscreenCanvas {
    const { image, source, width, height } = this
    const context = blank(width, height)
    context.drawImage(
      image,
      column * source.width,
      row * source.height,
      source.width,
      source.height,
      0,
      0,
      width,
      height,
    )
    if (removeFloor) {
      const pixels = context.getImageData(0, 0, width, height)
      removeFloor(pixels)
      context.putImageData(pixels, 0, 0)
    }
    return context.canvas
  }

  /** A length across the sheet, as it is in a tile that has been cut. */
  across(pixels: number): number {
    return Math.round((pixels * this.width) / this.source.width)
  }

  down(pixels: number): number {
    return Math.round((pixels * this.height) / this.source.height)
  }
}

export function pixelsOf(image: ImageBitmap | OffscreenCanvas): ImageData {
  const context = blank(image.width, image.height)
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, image.width, image.height)
}

export function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
}
