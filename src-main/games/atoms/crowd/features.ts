import { MAX_PLAYERS } from '@shared/games/atoms/board'
import { NEED_MASK, WALL } from '../search/position'
import { type CrowdPosition, NEED_BITS } from './position'

/**
 * How a square looks to the owner of an atom beside it. Up to `WALL` it is as in a duel: empty, or their own by its
 * need. A rival's atom is `WALL` plus its need, unless it is full and the rival moves before them.
 */
const FULL_AND_SOONER = 8
const LOOKS = 9
const ATOM_BITS = NEED_BITS + 3

/** By the seat to move, then the owner who looks, then the square's content. */
const LOOK_OF = Uint8Array.from({ length: (MAX_PLAYERS * MAX_PLAYERS) << ATOM_BITS }, (_, index) => {
  const atom = index & ((1 << ATOM_BITS) - 1)
  const [turn, owner] = [Math.floor((index >> ATOM_BITS) / MAX_PLAYERS), (index >> ATOM_BITS) % MAX_PLAYERS]
  const [seat, need] = [atom >> NEED_BITS, atom & NEED_MASK]
  const waitOf = (waiting: number): number => (waiting - turn + MAX_PLAYERS) % MAX_PLAYERS
  if (need === 0) return atom
  if (seat === owner) return need
  return need === 1 && waitOf(seat) < waitOf(owner) ? FULL_AND_SOONER : WALL + need
})

/** An owned atom, and the looks of the atoms beside it, sorted. */
export interface AtomFeature {
  need: number
  neighbours: number[]
}

export const ATOM_FEATURES: AtomFeature[] = []
/** A pattern is an atom's need, then the looks of four squares, as digits. */
const FEATURE_OF_PATTERN = new Int16Array((NEED_MASK + 1) * LOOKS ** 4)

function indexFeatures(): void {
  const indices = new Map<number, number>()
  for (let pattern = LOOKS ** 4; pattern < FEATURE_OF_PATTERN.length; pattern++) {
    const [need, ...looks] = [4, 3, 2, 1, 0].map((place) => Math.floor(pattern / LOOKS ** place) % LOOKS)
    const neighbours = looks.sort().filter((look) => look !== WALL)
    if (need >= neighbours.length) continue
    const key = looks.reduce((digits, look) => digits * LOOKS + look, need)
    const index = indices.get(key) ?? ATOM_FEATURES.push({ need, neighbours }) - 1
    indices.set(key, index)
    FEATURE_OF_PATTERN[pattern] = index
  }
}
indexFeatures()

/** The features after the atoms' are for how many atoms a seat holds, since the last few are worth most. */
const MOST_COUNTED = 12
export const FEATURE_COUNT = ATOM_FEATURES.length + MOST_COUNTED + 1

export function featureOfCount(atoms: number): number {
  return ATOM_FEATURES.length + Math.min(atoms, MOST_COUNTED)
}

/** The square must hold an atom. */
export function featureAt({ atoms, turn, layout: { stride } }: CrowdPosition, square: number): number {
  const atom = atoms[square]
  const view = (turn * MAX_PLAYERS + (atom >> NEED_BITS)) << ATOM_BITS
  let pattern = (atom & NEED_MASK) * LOOKS + LOOK_OF[view + atoms[square - stride]]
  pattern = pattern * LOOKS + LOOK_OF[view + atoms[square + 1]]
  pattern = pattern * LOOKS + LOOK_OF[view + atoms[square + stride]]
  return FEATURE_OF_PATTERN[pattern * LOOKS + LOOK_OF[view + atoms[square - 1]]]
}

/** Each stage ends at this many electrons to each link between two atoms. */
const STAGE_ENDS = [0.3, 0.55, 0.75, 0.95, Infinity]
/** A seat moves now, next, later or last. */
export const PLACES = 4
/** There is a set of weights for each place in each stage. */
export const SET_COUNT = STAGE_ENDS.length * PLACES

/** Fills `sets`, by seat, for those still in. */
export function findSets(position: CrowdPosition, sets: Int32Array): void {
  const { seats, turn, movesMade, layout } = position
  let stage = 0
  while (movesMade >= STAGE_ENDS[stage] * layout.links) stage++
  let last = turn
  for (let step = 0, place = 0; step < seats; step++) {
    const seat = (turn + step) % seats
    if (!position.isIn(seat)) continue
    sets[seat] = stage * PLACES + Math.min(place++, PLACES - 2)
    last = seat
  }
  sets[last] = stage * PLACES + PLACES - 1
}
