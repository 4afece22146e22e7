import { countBits } from '../../../../lib/bits'
import { FREE_SIDES, SHAPE_COUNT, SHAPE_OF_RING } from '../../../board/ring'
import type { SearchSpace } from '../search-space'
import { trafficOf } from './traffic'

/**
 * How many values each trait of a move can take, in the order in which they are written. Most are crossed with what
 * the move does for progress. After changing any, train the weights again.
 */
export const TRAIT_SIZES = {
  shapeLeft: SHAPE_COUNT,
  boxesLeft: 4 * 2 * 2,
  choices: 8 * 2,
  sinceLastMove: 6 * 3,
  progress: 5 * 5,
  outOfPlan: 3 * 3,
  loops: 5 * 3,
  hotspots: 3 * 3,
  length: 6 * 3,
  distance: 7 * 3,
  shapeReached: SHAPE_COUNT,
  boxesReached: 4 * 2 * 2,
  corrals: 2 * 2 * 3 * 3,
  madePossible: 4 * 3 * 3,
  wayBack: 3 * 4 * 2,
  traffic: 4 * 4 * 2,
}
export type Trait = keyof typeof TRAIT_SIZES
export const TRAITS = Object.keys(TRAIT_SIZES) as Trait[]
export const TRAIT_COUNT = TRAITS.length
/** Where each trait's values start in a list of them all, and last where they end. */
export const TRAIT_OFFSETS = Int32Array.from({ length: TRAIT_COUNT + 1 }, (_, index) =>
  TRAITS.slice(0, index).reduce((sum, trait) => sum + TRAIT_SIZES[trait], 0),
)

const LENGTH_CLASS = Uint8Array.of(0, 0, 1, 2, 3, 3, 4, 4, 4, 4, 5)
const SIDE_NEIGHBOURS = 0b01010101
/** How a move can depend on the last one: the side from which it starts, and the square that the last box left. */
const NEW_SIDE = 1
const NEW_GAP = 2

/** A difference, cut to ±`limit` and counted from 0. */
function change(after: number, before: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, after - before)) + limit
}

/** Describes each listed move by a few small numbers, which mean the same in every level. */
export class Traits {
  /** `TRAIT_COUNT` values for each move. */
  readonly values: Uint8Array
  private readonly traffic: Uint8Array
  private readonly sidesBefore: Uint8Array
  private readonly dependencies: Uint8Array
  private lastFrom = 0
  private lastTo = 0

  constructor(private readonly space: SearchSpace) {
    const { level } = space.direction
    this.values = level.meter.memory.allocate(Uint8Array, space.moves.capacity * TRAIT_COUNT)
    this.dependencies = level.meter.memory.allocate(Uint8Array, space.moves.capacity)
    this.traffic = trafficOf(space.direction)
    this.sidesBefore = level.flags([])
  }

  /** `lastFrom` and `lastTo` are the move that led here, or 0; `lastPlayer` is where the player was before it. */
  describe(lastFrom: number, lastTo: number, lastPlayer: number): void {
    const { moves, features, direction } = this.space
    this.lastFrom = lastFrom
    this.lastTo = lastTo
    this.recallSides(lastPlayer)
    for (let first = 0, end = 0; first < moves.count; first = end) {
      let canPack = 0
      for (; end < moves.count && moves.from[end] === moves.from[first]; end++) {
        if (features.remaining[end] < features.remaining[moves.count]) canPack = 1
      }
      this.describeBox(first, end, canPack)
    }
    direction.level.meter.spend(8 * moves.count)
  }

  /** Describes the moves from `first` up to `end`, which are all of one box. */
  private describeBox(first: number, end: number, canPack: number): void {
    const { values, traffic } = this
    const { board, moves, features, direction } = this.space
    const { remaining, outOfPlan, hotspots } = features
    const now = moves.count
    const from = moves.from[first]
    const isFence = board.reachedSides(from) === FREE_SIDES[board.rings[from]] ? 0 : 1
    const apart = this.distanceFromLastMove(from)
    const neighbourClass = this.neighbourClass(from)
    const choices = Math.min(7, 31 - Math.clz32(end - first))
    board.lift(from)
    for (let move = first, at = first * TRAIT_COUNT; move < end; move++) {
      const to = moves.to[move]
      const gain = change(remaining[move], remaining[now], 1)
      const packs = gain === 0 ? 1 : 0
      const cut = change(moves.regions[move], moves.regionsBefore, 1)
      values[at++] = SHAPE_OF_RING[board.rings[from]]
      values[at++] = neighbourClass * 2 + canPack
      values[at++] = choices * 2 + canPack
      values[at++] = apart * 3 + gain
      values[at++] =
        change(remaining[move], remaining[now], 2) * 5 + change(moves.regions[move], moves.regionsBefore, 2)
      values[at++] = change(outOfPlan[move], outOfPlan[now], 1) * 3 + gain
      values[at++] = change(moves.closedLoops[move], moves.closedLoopsBefore, 2) * 3 + cut
      values[at++] = change(hotspots[move], hotspots[now], 1) * 3 + gain
      values[at++] = LENGTH_CLASS[Math.min(10, moves.length[move])] * 3 + gain
      values[at++] = this.approach(move) * 3 + gain
      values[at++] = SHAPE_OF_RING[board.rings[to]]
      values[at++] = this.neighbourClass(to) * 2 + packs
      values[at++] = ((isFence * 2 + (board.reaches(to) ? 0 : 1)) * 3 + cut) * 3 + gain
      values[at++] = (this.dependency(move) * 3 + (apart === 0 ? 0 : cut === 0 ? 1 : 2)) * 3 + gain
      values[at++] = this.wayBack(move) * 2 + packs
      values[at++] = (traffic[from] * 4 + traffic[to]) * 2 + packs
    }
    board.place(from)
    direction.level.meter.spend(10)
  }

  /** 0 for the box just moved, up to 4 for one far from where that stood, and 5 if there was no move. */
  private distanceFromLastMove(box: number): number {
    const { lastFrom } = this
    if (lastFrom === 0) return 5
    if (box === this.lastTo) return 0
    return Math.min(4, this.space.direction.level.distance(box, lastFrom))
  }

  /** How many boxes are beside a square, and whether it is a target. */
  private neighbourClass(square: number): number {
    const { board, direction } = this.space
    const boxes = countBits(board.rings[square] & ~direction.level.wallRings[square] & SIDE_NEIGHBOURS)
    return Math.min(3, boxes) * 2 + direction.isTarget[square]
  }

  /** From 0 for a move far away from the targets, through 4 for one that gets no nearer, to 6 for one straight there. */
  private approach(move: number): number {
    const { moves, features, direction } = this.space
    const before = features.distance[moves.count]
    const closer =
      before > 0
        ? before - features.distance[move]
        : direction.nearness[moves.from[move]] - direction.nearness[moves.to[move]]
    if (closer > 0) return closer >= moves.length[move] ? 6 : 5
    return Math.max(0, 4 + (closer >> 1))
  }

  private dependency(move: number): number {
    const { dependencies, lastFrom } = this
    const { moves, direction } = this.space
    const side = moves.side[move]
    const previous = moves.previous[move]
    const start = previous < 0 ? moves.from[move] : moves.to[previous]
    const inherited = previous >= 0 ? dependencies[previous] : this.sidesBefore[start] & (1 << side) ? 0 : NEW_SIDE
    const usesGap = moves.to[move] === lastFrom || start + direction.roomSteps[side] === lastFrom
    return (dependencies[move] = inherited | (usesGap ? NEW_GAP : 0))
  }

  /** Whether the box could step straight back, or else whether the player can get all round it; and its ways on. */
  private wayBack(move: number): number {
    const { board, moves, direction } = this.space
    const to = moves.to[move]
    const open = moves.openSides[move]
    let ways = 0
    for (let side = 0; side < 4; side++) if (open & (1 << side) && direction.canStep(board, to, side)) ways |= 1 << side
    const freedom = ways & (1 << (moves.side[move] ^ 2)) ? 0 : open === FREE_SIDES[board.rings[to]] ? 1 : 2
    return freedom * 4 + Math.min(3, countBits(ways))
  }

  /** Notes the sides of each box that the player could reach before the last move. */
  private recallSides(lastPlayer: number): void {
    const { sidesBefore, lastFrom, lastTo } = this
    const { board } = this.space
    const { player } = board
    if (lastFrom !== 0) {
      board.move(lastTo, lastFrom)
      board.explore(lastPlayer)
    }
    for (let i = 0; i < board.count; i++) sidesBefore[board.boxes[i]] = board.reachedSides(board.boxes[i])
    if (lastFrom === 0) return
    sidesBefore[lastTo] = 15
    board.move(lastFrom, lastTo)
    board.explore(player)
  }
}
