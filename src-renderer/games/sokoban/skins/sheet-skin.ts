import type { SheetLayout } from '@shared/games/sokoban/skins'
import type { Skin, WallsAround } from '../drawing/skin'
import { BUILT_IN_SKINS } from '../drawing/skins'
import { CORNERS } from '../drawing/skins/walls'
import { cutOutFloor, trimWall } from './cut-out'
import { completeLayout } from './sheet-layout'
import { tileSize, TILES, type Pixels, type TilePlace } from './sheet-pixels'
import { playerPlaces } from './sheet-players'

/** Larger tiles are scaled down as they are cut, so that a huge sheet costs no more than a usual one. */
const LARGEST_TILE = 256

export interface SpriteSheet {
  image: ImageBitmap
  pixels: Pixels
}

/** Rejects if the bytes are not a whole image. */
export async function decodeSheet(bytes: Uint8Array<ArrayBuffer>): Promise<SpriteSheet> {
  const image = await createImageBitmap(new Blob([bytes]))
  return { image, pixels: pixelsOf(image) }
}

/** A skin cut from a sprite sheet in the common skin format. */
export function sheetSkin(id: string, name: string, sheet: SpriteSheet, given: SheetLayout): Skin {
  const layout = completeLayout(sheet.pixels, given)
  const source = tileSize(sheet.image, layout)
  const [width, height] = [source.width, source.height].map((side) => Math.max(1, Math.min(side, LARGEST_TILE)))

  /** Each tile is separated before it is scaled, or its neighbours would bleed in. */
  function cut([column, row]: TilePlace, removeFloor?: (tile: Pixels) => void): OffscreenCanvas {
    const context = blank(width, height)
    context.drawImage(
      sheet.image,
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

  const floor = cut(TILES.floor)
  const grounds = [floor, cut(TILES.goal)]
  const groundPixels = grounds.map(pixelsOf)
  const piece = (place: TilePlace, onGoal: number): OffscreenCanvas =>
    cut(place, (tile) => cutOutFloor(tile, groundPixels[onGoal]))
  const wall = (place: TilePlace, across: boolean, down: boolean): OffscreenCanvas =>
    cut(place, (tile) => trimWall(tile, groundPixels[0], { across, down }))

  const boxes = [TILES.box, TILES.boxOnGoal].map(piece)
  const players = playerPlaces(sheet.pixels, layout, layout.facing).map((places, onGoal) =>
    places.map((place) => place && piece(place, onGoal)),
  )
  const lone = wall(TILES.lone, false, false)
  const horizontal = wall(TILES.horizontal, true, false)
  const vertical = wall(TILES.vertical, false, true)
  const crossing = wall(TILES.crossing, true, true)
  // Where four walls meet nothing is trimmed, in case the cap is missing or too small.
  const block = cut(TILES.crossing)
  const cap = piece(TILES.cap, 0)

  function joinedWall(walls: WallsAround): OffscreenCanvas {
    const context = blank(width, height)
    const [cutX, cutY] = [Math.round((width * layout.cutX) / 100), Math.round((height * layout.cutY) / 100)]
    for (const [dx, dy] of CORNERS) {
      const tile = walls(dx, 0)
        ? walls(0, dy)
          ? walls(dx, dy)
            ? block
            : crossing
          : horizontal
        : walls(0, dy)
          ? vertical
          : lone
      const [x, across] = dx < 0 ? [0, cutX] : [cutX, width - cutX]
      const [y, down] = dy < 0 ? [0, cutY] : [cutY, height - cutY]
      context.drawImage(tile, x, y, across, down, x, y, across, down)
    }
    for (const [dx, dy] of CORNERS) {
      const isBlock = walls(dx, 0) && walls(0, dy) && walls(dx, dy)
      if (isBlock) context.drawImage(cap, Math.round((dx * width) / 2), Math.round((dy * height) / 2))
    }
    return context.canvas
  }

  return {
    id,
    name,
    ink: isDark(floor) ? '#8ff5ff' : '#1747c9',
    floor: (pen) => pen.image(floor),
    goal: (pen) => pen.image(grounds[1]),
    wall: (pen, walls) => pen.image(joinedWall(walls)),
    box: (pen, onGoal) => pen.image(boxes[Number(onGoal)]),
    player(pen, pose) {
      const player = players[Number(pose.onGoal)][pose.facing]
      if (player) pen.image(player)
      else BUILT_IN_SKINS[0].player(pen, pose)
    },
  }
}

function pixelsOf(image: ImageBitmap | OffscreenCanvas): ImageData {
  const context = blank(image.width, image.height)
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, image.width, image.height)
}

function blank(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
}

function isDark(tile: OffscreenCanvas): boolean {
  const { data } = pixelsOf(tile)
  const green = data.reduce((sum, value, index) => (index % 4 === 1 ? sum + value : sum), 0)
  return green / (data.length / 4) < 128
}
