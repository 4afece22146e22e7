import { electronsOf } from '@shared/games/atoms/board'
import type { AtomsState } from '../rules'
import { NEED_MASK, SIDE_BIT, SQUARE_BITS, WALL } from './position'

/** A pattern is five squares: an atom in its lowest bits, then its neighbours above, right, below and left. */
export const PATTERN_COUNT = 1 << (5 * SQUARE_BITS)

/** What a pattern shows the side to move, who is side 0 here. Directions do not matter, so the neighbours are sorted. */
export interface Feature {
  centre: number
  neighbours: number[]
}

export const FEATURES: Feature[] = []
/** By pattern, first with side 0 to move and then with the other; -1 for a pattern that no board has. */
export const FEATURE_OF_PATTERN = new Int16Array(2 * PATTERN_COUNT).fill(-1)

function indexFeatures(): void {
  const indices = new Map<number, number>()
  for (let pattern = 0; pattern < 2 * PATTERN_COUNT; pattern++) {
    const [centre, ...neighbours] = [0, 1, 2, 3, 4].map((place) => {
      const atom = (pattern >> (place * SQUARE_BITS)) & (SIDE_BIT | NEED_MASK)
      return pattern >= PATTERN_COUNT && atom & NEED_MASK ? atom ^ SIDE_BIT : atom
    })
    const capacity = neighbours.filter((atom) => atom !== WALL).length
    if (centre === WALL || capacity < 2 || (centre & NEED_MASK) >= capacity) continue
    const key = neighbours.sort().reduce((bits, atom) => (bits << SQUARE_BITS) | atom, centre)
    const index = indices.get(key) ?? FEATURES.push({ centre, neighbours }) - 1
    indices.set(key, index)
    FEATURE_OF_PATTERN[pattern] = index
  }
}
indexFeatures()

export function patternAt(atoms: Uint8Array, square: number, stride: number): number {
  return (
    atoms[square] |
    (atoms[square - stride] << 3) |
    (atoms[square + 1] << 6) |
    (atoms[square + stride] << 9) |
    (atoms[square - 1] << 12)
  )
}

/** Each stage of the game has its own weights. It ends at this fullness. */
export const STAGE_ENDS = [0.35, 0.6, 0.8, Infinity]

/** Electrons to each link between two atoms. Games end at about 1. */
export function fullnessOf({ width, height, cells }: AtomsState): number {
  const electrons = cells.reduce((sum, atom) => sum + electronsOf(atom), 0)
  return electrons / (2 * width * height - width - height)
}

export function stageOf(state: AtomsState): number {
  const fullness = fullnessOf(state)
  return STAGE_ENDS.findIndex((end) => fullness < end)
}
