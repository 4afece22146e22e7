import { countShared, hasBit, setBit, wordsFor } from '../../../../lib/bits'
import type { Random } from '../../../../lib/random'
import { nearnessOf } from '../../../board/lone-box'
import type { SearchDirection } from '../../../board/search-direction'
import { NO_NODE } from '../../position-table'
import type { Features, Evaluator } from '../heuristics/evaluator'
import { SearchSpace } from '../search-space'

export interface UnpackingStyle {
  /**
   * `once`: each exit takes one box. `homes`: an exit takes any number, until only those for the homes are left.
   * `endless`: there are no homes, and every box must leave.
   */
  exits: 'once' | 'homes' | 'endless'
  /** Whether a starting square is an exit. Any other is a home. */
  isExit: (square: number) => boolean
  /** Which exits to use first, by their distance from the goals. */
  exitOrder: 'far' | 'near' | 'any'
  /** How many boxes still on the goals are as bad as one more region of floor. */
  regionCost: number
  random: Random
}

/** More than any exit's place in the order, so that leaving always comes before parking. */
const PARKING = 4000

/**
 * An easier backward puzzle, whose solution is a packing order. A box that is pulled to an exit, a square on which one
 * starts, vanishes. Boxes that start among the goals are in the way from the first, so theirs are homes: squares to
 * which a box must really be brought back.
 */
export class Unpacking extends SearchSpace implements Evaluator {
  /** Whether a position has been met that leaves nothing to do. */
  isFinished = false
  /** By square, its index among the direction's targets if it is an exit, or -1. */
  private readonly exitIndex: Int32Array
  private readonly exitPlaces: Uint16Array
  private readonly usedExits: Int32Array
  private readonly isUsedOnce: boolean
  private readonly homes: Int32Array
  private readonly homeCount: number
  private readonly toClear: Int32Array
  private readonly regionCost: number
  /** To the half of the exits that are farthest from the goals, since those are the hardest to get to. */
  private readonly exitNearness: Int32Array

  constructor(
    direction: SearchDirection,
    reverse: SearchDirection,
    { exits, isExit, exitOrder, regionCost, random }: UnpackingStyle,
  ) {
    super(direction)
    const { level, sources, targets } = direction
    const { nearness } = reverse
    this.exitIndex = level.perSquare().fill(-1)
    this.exitPlaces = new Uint16Array(level.size)
    targets.forEach((square, index) => {
      if (!isExit(square)) return
      const distance = Math.min(nearness[square], 900)
      this.exitIndex[square] = index
      this.exitPlaces[square] =
        random.below(12) + 4 * { near: distance, far: 900 - distance, any: random.below(900) }[exitOrder]
    })
    this.usedExits = new Int32Array(wordsFor(targets.length))
    this.regionCost = regionCost
    this.isUsedOnce = exits === 'once'
    const homes = exits === 'endless' ? [] : targets.filter((square) => this.exitIndex[square] < 0)
    this.homes = level.setOf(homes)
    this.homeCount = homes.length
    this.toClear = level.setOf(sources.filter((square) => !hasBit(this.homes, level.bitOf[square])))
    const farthest = targets.filter(isExit).sort((one, other) => nearness[other] - nearness[one])
    direction.loneBox.setWalls([])
    this.exitNearness = nearnessOf(direction.loneBox.distancesTo(farthest.slice(0, (farthest.length + 1) >> 1)))
    this.addRoots()
  }

  override load(node: number): void {
    super.load(node)
    this.recallExits(node)
  }

  override enter(parent: number, from: number, to: number, side: number): number {
    const { board } = this
    this.recallExits(parent)
    this.table.load(parent, board)
    if (this.isOpenExit(to)) {
      board.lift(from)
      setBit(this.usedExits, this.exitIndex[to])
    } else board.move(from, to)
    return this.admit(to + board.level.steps[side], parent, from, to)
  }

  assess({ remaining, outOfPlan, hotspots, distance }: Features): void {
    const { board, moves, homes, homeCount, toClear } = this
    const { bitOf } = board.level
    const atHome = countShared(homes, board.set)
    const uncleared = countShared(toClear, board.set)
    for (let move = 0; move < moves.count; move++) {
      const from = bitOf[moves.from[move]]
      const to = bitOf[moves.to[move]]
      const leaves = this.isOpenExit(moves.to[move])
      const boxes = board.count - (leaves ? 1 : 0)
      remaining[move] = boxes > homeCount ? boxes : boxes - atHome + +hasBit(homes, from) - +hasBit(homes, to)
      outOfPlan[move] = uncleared - +hasBit(toClear, from) + +hasBit(toClear, to)
      outOfPlan[move] += leaves ? 0 : this.regionCost * (moves.regions[move] - 1)
      hotspots[move] = 0
      distance[move] = leaves ? this.exitPlaces[moves.to[move]] : PARKING
      if (leaves) moves.regions[move] = moves.closedLoops[move] = 0
    }
    remaining[moves.count] = board.count > homeCount ? board.count : board.count - atHome
    outOfPlan[moves.count] = uncleared + this.regionCost * Math.max(0, moves.regionsBefore - 1)
    hotspots[moves.count] = distance[moves.count] = 0
    this.isFinished ||= remaining[moves.count] === 0
  }

  nearness(): ArrayLike<number> {
    return this.exitNearness
  }

  protected override admit(player: number, parent: number, from: number, to: number): number {
    const { board, table, deadlocks } = this
    board.level.meter.spend(100)
    if (deadlocks.freeze.isDead(board)) return NO_NODE
    board.explore(player)
    const known = table.find(board)
    if (known !== NO_NODE) return known
    if (this.isUsedOnce && deadlocks.matching.isDead(board, this.usedExits)) return NO_NODE
    return table.add(board, parent, from, to)
  }

  private isOpenExit(square: number): boolean {
    const index = this.exitIndex[square]
    return index >= 0 && (this.isUsedOnce ? !hasBit(this.usedExits, index) : this.board.count > this.homeCount)
  }

  private recallExits(node: number): void {
    const { table, exitIndex, usedExits } = this
    usedExits.fill(0)
    for (let step = node; step !== NO_NODE; step = table.parent(step)) {
      if (exitIndex[table.to(step)] >= 0) setBit(usedExits, exitIndex[table.to(step)])
    }
  }
}
