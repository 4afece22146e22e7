import { countBits } from '../../lib/bits'

/*
 * A square's ring is a byte that tells which of its eight neighbours are blocked, clockwise from the left, so that
 * side `s` is bit `2 * s`. Round a ring, arcs of obstacles alternate with gaps, within which the player walks freely.
 * These tables are indexed by ring, or by `ring * 4 + arc`.
 */

export const FREE_SIDES = new Uint8Array(256)
export const ARC_COUNT = new Uint8Array(256)
/** One blocked neighbour in each arc. */
export const ARC_NEIGHBOUR = new Uint8Array(256 * 4)
/** The sides in the gap that follows each arc. */
export const GAP_SIDES = new Uint8Array(256 * 4)
/** What a box on the square adds to the floor's Euler number: its regions less its holes. */
export const EULER_CHANGE = new Int8Array(256)
/** The 2x2 blocks that a box on the square would complete: bit `s` for the one clockwise of side `s`. */
export const FULL_CORNERS = new Uint8Array(256)

for (let ring = 0; ring < 256; ring++) {
  const isBlocked = (neighbour: number): boolean => (ring & (1 << (neighbour & 7))) !== 0
  let freeCorners = 0
  for (let side = 0; side < 4; side++) {
    const corner = [0, 1, 2].map((turn) => isBlocked(2 * side + turn))
    if (!corner[0]) FREE_SIDES[ring] |= 1 << side
    if (!corner.includes(true)) freeCorners |= 1 << side
    if (!corner.includes(false)) FULL_CORNERS[ring] |= 1 << side
  }
  EULER_CHANGE[ring] = countBits(FREE_SIDES[ring]) - countBits(freeCorners) - 1
  for (let side = 0; side < 4; side++) {
    const opensGap = !isBlocked(2 * side) && !(freeCorners & (1 << ((side + 3) & 3)))
    if (!opensGap) continue
    const arc = ring * 4 + ARC_COUNT[ring]++
    ARC_NEIGHBOUR[arc] = (2 * side + (isBlocked(2 * side + 7) ? 7 : 6)) & 7
    let last = side
    for (; freeCorners & (1 << last); last = (last + 1) & 3) GAP_SIDES[arc] |= 1 << last
    GAP_SIDES[arc] |= 1 << last
  }
  if (FREE_SIDES[ring] === 0) ARC_COUNT[ring] = 1
}

/** Rings have 51 shapes, when turns and reflections count as the same. */
export const SHAPE_COUNT = 51
export const SHAPE_OF_RING = new Uint8Array(256).fill(SHAPE_COUNT)

for (let ring = 0, shape = 0; ring < 256; ring++) {
  if (SHAPE_OF_RING[ring] !== SHAPE_COUNT) continue
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    let image = 0
    for (let neighbour = 0; neighbour < 8; neighbour++) {
      const mirrored = symmetry & 1 ? -neighbour : neighbour
      image |= ((ring >> neighbour) & 1) << ((mirrored + (symmetry & 6)) & 7)
    }
    SHAPE_OF_RING[image] = shape
  }
  shape++
}

/** A ring as it looks from a free side has 72 views, when reflections count as the same. They are by `ring * 4 + side`. */
export const VIEW_COUNT = 72
export const VIEW_OF_RING = new Uint8Array(256 * 4)

for (let ring = 0, view = 0; ring < 256; ring += 2) {
  const image = (turn: number, sense: number): number => {
    let turned = 0
    for (let neighbour = 0; neighbour < 8; neighbour++) {
      turned |= ((ring >> neighbour) & 1) << ((sense * neighbour + turn) & 7)
    }
    return turned
  }
  if (image(0, -1) < ring) continue
  for (let side = 0; side < 4; side++) {
    for (const sense of [1, -1]) VIEW_OF_RING[image(2 * side, sense) * 4 + side] = view
  }
  view++
}
