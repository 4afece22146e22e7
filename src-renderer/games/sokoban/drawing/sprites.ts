import { BOX, GOAL, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import { floorCornersOf, marksOf, ODD, wallsOf } from './looks'
import { paintArrow, paintFloorMarks, paintTopMarks } from './marks'
import { Pen, rect, TILE } from './pen'
import { DOWN, type Pose, type Skin } from './skin'

/** Enough for the board and the many sizes in a list of thumbnails. */
const SIZES_KEPT = 24

/** A skin's tiles at one size in pixels, each drawn when first needed. */
export class Sprites {
  private static readonly kept = new WeakMap<Skin, Map<number, Sprites>>()
  private readonly drawn = new Map<number | string, OffscreenCanvas>()

  private constructor(
    private readonly skin: Skin,
    private readonly size: number,
  ) {}

  static of(skin: Skin, size: number): Sprites {
    const bySize = Sprites.kept.get(skin) ?? new Map<number, Sprites>()
    const sprites = bySize.get(size) ?? new Sprites(skin, size)
    bySize.delete(size)
    bySize.set(size, sprites)
    if (bySize.size > SIZES_KEPT) bySize.delete([...bySize.keys()][0])
    Sprites.kept.set(skin, bySize)
    return sprites
  }

  square(look: number): OffscreenCanvas {
    return this.drawn.get(look) ?? this.draw(look, (pen) => paintSquare(pen, this.skin, look))
  }

  box(onGoal: boolean): OffscreenCanvas {
    const name = `box ${onGoal}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => this.skin.box(pen, onGoal))
  }

  player(pose: Pose): OffscreenCanvas {
    const name = `player ${pose.facing} ${pose.stride} ${pose.onGoal}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => this.skin.player(pen, pose))
  }

  arrow(direction: number): OffscreenCanvas {
    const name = `arrow ${direction}`
    return this.drawn.get(name) ?? this.draw(name, (pen) => paintArrow(pen, direction, this.skin.ink))
  }

  private draw(name: number | string, paint: (pen: Pen) => void): OffscreenCanvas {
    const sprite = new OffscreenCanvas(this.size, this.size)
    const context = sprite.getContext('2d')!
    context.scale(this.size / TILE, this.size / TILE)
    paint(new Pen(context))
    this.drawn.set(name, sprite)
    return sprite
  }
}

function paintSquare(pen: Pen, skin: Skin, look: number): void {
  const onGoal = (look & GOAL) !== 0
  const half = TILE / 2
  for (const [dx, dy] of floorCornersOf(look)) {
    pen.within(rect(dx < 0 ? 0 : half, dy < 0 ? 0 : half, half, half), () => skin.floor(pen, false, () => false))
  }
  if (look & WALL) skin.wall(pen, wallsOf(look))
  if (look & ROOM) skin.floor(pen, (look & ODD) !== 0, wallsOf(look))
  if (onGoal) skin.goal(pen)
  paintFloorMarks(pen, marksOf(look), skin.ink)
  if (look & BOX) skin.box(pen, onGoal)
  if (look & PLAYER) skin.player(pen, { facing: DOWN, stride: 0, onGoal })
  paintTopMarks(pen, marksOf(look), skin.ink)
}
