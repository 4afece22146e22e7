import type { SheetDescription, SheetLayout, TilePlace } from '@shared/games/sokoban/skins'
import type { Picture, Skin } from '../drawing/skin'
import { BUILT_IN_SKINS } from '../drawing/skins'
import { cutOutFloor } from './cut-out'
import { completeLayout } from './sheet-layout'
import { tileSize, TILES, type Pixels } from './sheet-pixels'
import { playerPlaces } from './sheet-players'
import { pixelsOf, TileCutter } from './sheet-tiles'
import { describedWalls, guessedWalls, joinWall } from './sheet-walls'

export interface SpriteSheet {
  image: ImageBitmap
  pixels: Pixels
}

/** Where a sheet has everything but its walls. */
interface Places extends Pick<SheetDescription, 'tile' | 'floor' | 'goal' | 'boxes'> {
  players: (TilePlace | undefined)[][]
}

/** Rejects if the bytes are not a whole image. */
export async function decodeSheet(bytes: Uint8Array<ArrayBuffer>): Promise<SpriteSheet> {
  const image = await createImageBitmap(new Blob([bytes]))
  return { image, pixels: pixelsOf(image) }
}

/** A skin cut from a sprite sheet, as its description says or else by the common skin format. */
export function sheetSkin(id: string, name: string, sheet: SpriteSheet, layout: SheetLayout): Skin {
  const { description } = layout
  const places: Places = description ?? commonPlaces(sheet.pixels, layout)
  const tiles = new TileCutter(sheet.image, places.tile)
  const [floor, goal] = [places.floor, places.goal].map((place) => tiles.cut(place))
  const grounds = [floor, goal].map(pixelsOf)
  const piece = (place: TilePlace, onGoal: number): OffscreenCanvas =>
    tiles.cut(place, (tile) => cutOutFloor(tile, grounds[onGoal]))
  const frames = (row: TilePlace[], onGoal: number): Picture[] =>
    row.map((place) => (pen) => pen.image(piece(place, onGoal)))

  const boxes = places.boxes.map(piece)
  const players = places.players.map((row, onGoal) => row.map((place) => place && piece(place, onGoal)))
  const wallParts = description
    ? describedWalls(tiles, description, grounds[0])
    : guessedWalls(tiles, layout, grounds[0])

  return {
    id,
    name,
    ink: isDark(grounds[0]) ? '#8ff5ff' : '#1747c9',
    floor: (pen) => pen.image(floor),
    goal: (pen) => pen.image(goal),
    wall: (pen, walls, floorCorners) => pen.image(joinWall(wallParts, walls, floorCorners)),
    box: (pen, onGoal) => pen.image(boxes[Number(onGoal)]),
    player(pen, pose) {
      const player = players[Number(pose.onGoal)][pose.facing]
      if (player) pen.image(player)
      else BUILT_IN_SKINS[0].player(pen, pose)
    },
    frames: description && { box: description.boxFrames.map(frames), player: description.playerFrames.map(frames) },
  }
}

function commonPlaces(sheet: Pixels, given: SheetLayout): Places {
  const layout = completeLayout(sheet, given)
  return {
    tile: tileSize(sheet, layout),
    floor: TILES.floor,
    goal: TILES.goal,
    boxes: [TILES.box, TILES.boxOnGoal],
    players: playerPlaces(sheet, layout, layout.facing),
  }
}

function isDark({ data }: Pixels): boolean {
  const green = data.reduce((sum, value, index) => (index % 4 === 1 ? sum + value : sum), 0)
  return green / (data.length / 4) < 128
}
