import { TILE, WHOLE_TILE, type Pen } from '../pen'
import type { WallsAround } from '../skin'

/** Clockwise from the top left. */
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const

/** Where a wall goes on into the next tile, its outline runs this far past the edge, so that no seam is stroked. */
const OVERRUN = 30

/**
 * This tile's part of the outline of the walls joined together, drawn `inset` from their open sides and a further
 * `lift` from the lower one, which leaves room for a front face.
 */
export function wallOutline(walls: WallsAround, inset: number, radius: number, lift = 0): string {
  const corners = CORNERS.map(([dx, dy]) => {
    const x = dx < 0 ? inset : TILE - inset
    const y = dy < 0 ? inset : TILE - inset - lift
    const [farX, farY] = [dx, dy].map((side) => (side < 0 ? -OVERRUN : TILE + OVERRUN))
    const [beside, aboveOrBelow] = [walls(dx, 0), walls(0, dy)]
    // Going clockwise, the top left and bottom right corners are entered along an upright side.
    const uprightFirst = dx === dy
    const inOrder = (points: string[]): string[] => (uprightFirst ? points : points.toReversed())

    if (!beside && !aboveOrBelow) {
      const [from, to] = inOrder([`${x} ${y - dy * radius}`, `${x - dx * radius} ${y}`])
      return `${from}A${radius} ${radius} 0 0 1 ${to}`
    }
    if (beside && aboveOrBelow && !walls(dx, dy)) {
      const [start, from, to, end] = inOrder([
        `${farX} ${y}`,
        `${x + dx * inset} ${y}`,
        `${x} ${y + dy * inset}`,
        `${x} ${farY}`,
      ])
      return `${start}L${from}Q${x} ${y} ${to}L${end}`
    }
    return `${beside ? farX : x} ${aboveOrBelow ? farY : y}`
  })
  return `M${corners.join('L')}z`
}

export interface WallColours {
  front: string
  /** The lit edge of the top. */
  rim: string
  top: string
}

export interface WallStyle {
  radius: number
  /** Of the front face. */
  height: number
  /** Each is clipped to its face. */
  onFront?: () => void
  onTop?: () => void
}

/** A wall seen from above and a little in front. */
export function raisedWall(pen: Pen, walls: WallsAround, colours: WallColours, style: WallStyle): void {
  const { radius, height, onFront, onTop } = style
  const [body, top] = [wallOutline(walls, 0, radius), wallOutline(walls, 5, Math.max(1, radius - 4), height - 1)]
  pen.fill(body, colours.front)
  if (onFront) pen.within(body, onFront)
  pen.fill(wallOutline(walls, 0, radius, height), colours.rim)
  pen.fill(top, colours.top)
  if (onTop) pen.within(top, onTop)
}

/** Shades a floor tile below and to the right of walls, as if lit from the top left. */
export function castWallShadows(pen: Pen, walls: WallsAround, rgb: string): void {
  const [dark, clear] = [`rgb(${rgb} / 0.26)`, `rgb(${rgb} / 0)`]
  if (walls(0, -1)) pen.fill(WHOLE_TILE, pen.fade([0, 0], [0, 22], dark, clear))
  if (walls(-1, 0)) pen.fill(WHOLE_TILE, pen.fade([0, 0], [14, 0], dark, clear))
}
