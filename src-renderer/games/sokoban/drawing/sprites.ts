import { BOX, GOAL, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import { floorCornersOf, marksOf, ODD, wallsOf } from './looks'
import { paintArrow, paintFloorMarks, paintTopMarks } from './marks'
import { Pen, rect, TILE } from './pen'
import { DOWN, type Art, type Piece, type Pose } from './skin'

/** Enough for the board and the many sizes in a list of thumbnails. */
const SIZES_KEPT = 24
/** Of all sizes but the one in use. Each level that is played may have a size of its own, with large tiles. */
const SPARE_BYTES = 4 * 2 ** 20

/** Every sprite is drawn here and taken as a bitmap, since a canvas for each would cost far more than its pixels. */
let scratch: OffscreenCanvasRenderingContext2D | undefined

/** A skin's tiles at one size in pixels, each drawn when first needed. */
export class Sprites {
  /** The most recently used first. */
  private static kept: Sprites[] = []
  private readonly drawn = new Map<number | string, ImageBitmap>()

  private constructor(
    private readonly skin: Art,
    private readonly size: number,
  ) {}

  /** Its bitmaps may be closed by the next call, so draw them at once. */
  static of(skin: Art, size: number): Sprites {
    const sprites = Sprites.kept.find((kept) => kept.skin === skin && kept.size === size) ?? new Sprites(skin, size)
    const others = Sprites.kept.filter((kept) => kept !== sprites)
    Sprites.kept = [sprites]
    let bytes = 0
    for (const other of others) {
      bytes += 4 * other.size ** 2 * other.drawn.size
      if (bytes <= SPARE_BYTES && Sprites.kept.length < SIZES_KEPT) Sprites.kept.push(other)
      // The garbage collector is slow to free bitmaps.
      else for (const bitmap of other.drawn.values()) bitmap.close()
    }
    return sprites
  }

  square(look: number): ImageBitmap {
    return this.drawn.get(look) ?? this.draw(look, (pen) => paintSquare(pen, this.skin, look))
  }

  box(onGoal: boolean): ImageBitmap {
    const name = `box ${onGoal}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => this.skin.box(pen, onGoal))
  }

  player(pose: Pose): ImageBitmap {
    const name = `player ${pose.facing} ${pose.stride} ${pose.onGoal}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => this.skin.player(pen, pose))
  }

  /** None if the skin does not animate this piece. */
  frame(piece: Piece, onGoal: boolean, step: number): ImageBitmap | undefined {
    const frames = this.skin.frames?.[piece][Number(onGoal)]
    if (!frames?.length) return undefined
    const index = step % frames.length
    const name = `frame ${piece} ${onGoal} ${index}`
    return this.drawn.get(name) ?? this.draw(name, frames[index])
  }

  topMarks(marks: number): ImageBitmap {
    const name = `marks ${marks}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => paintTopMarks(pen, marks, this.skin.ink))
  }

  arrow(direction: number): ImageBitmap {
    const name = `arrow ${direction}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => paintArrow(pen, direction, this.skin.ink))
  }

  private draw(name: number | string, paint: (pen: Pen) => void): ImageBitmap {
    scratch ??= new OffscreenCanvas(1, 1).getContext('2d')!
    scratch.canvas.width = scratch.canvas.height = this.size
    scratch.scale(this.size / TILE, this.size / TILE)
    paint(new Pen(scratch))
    const sprite = scratch.canvas.transferToImageBitmap()
    this.drawn.set(name, sprite)
    return sprite
  }
}

function paintSquare(pen: Pen, skin: Art, look: number): void {
  const onGoal = (look & GOAL) !== 0
  const half = TILE / 2
  for (const [dx, dy] of floorCornersOf(look)) {
    pen.within(rect(dx < 0 ? 0 : half, dy < 0 ? 0 : half, half, half), () => skin.floor(pen, false, () => false))
  }
  if (look & WALL) skin.wall(pen, wallsOf(look), floorCornersOf(look))
  if (look & ROOM) skin.floor(pen, (look & ODD) !== 0, wallsOf(look))
  if (onGoal) skin.goal(pen)
  paintFloorMarks(pen, marksOf(look), skin.ink)
  if (look & BOX) skin.box(pen, onGoal)
  if (look & PLAYER) skin.player(pen, { facing: DOWN, stride: 0, onGoal })
  paintTopMarks(pen, marksOf(look), skin.ink)
}
