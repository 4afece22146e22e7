import { lowestBit } from '../../lib/bits'
import type { WorkMeter } from '../../lib/work-meter'
import { DeadPatterns } from '../deadlocks/patterns'
import type { Position } from '../rules/position'
import { forwardLevel } from '../rules/reverse'
import { FREE, type Board } from './board'
import { Level } from './level'
import { LoneBox, nearnessOf, UNREACHABLE } from './lone-box'

/** A direction of search: pushing from the start to the goals, or pulling from the goals to the start. */
export class SearchDirection {
  readonly sources: readonly number[]
  readonly isTarget: Uint8Array
  /** Whether the targets are the level's own, which take one box each. */
  readonly hasOwnTargets: boolean
  /** The fewest moves of a lone box to a target: by placement, and by square with the player on its best side. */
  readonly distances: Int32Array
  readonly nearness: Int32Array
  /** Whether a box on a square could still get to some target. */
  readonly isLive: Uint8Array
  /** By the side that the player is on: how far the box moves, and where the other square that must be free lies. */
  readonly boxSteps: Int32Array
  readonly roomSteps: Int32Array
  /** Shared by several users, so set its walls before use. */
  readonly loneBox: LoneBox
  /** Shared by every search in this direction. */
  readonly patterns: DeadPatterns

  /** Other `targets` make an easier puzzle, in which each takes any number of boxes. */
  constructor(
    readonly level: Level,
    readonly pulls: boolean,
    readonly targets: readonly number[] = pulls ? level.boxes : level.goals,
  ) {
    this.sources = pulls ? level.goals : level.boxes
    this.hasOwnTargets = targets === (pulls ? level.boxes : level.goals)
    this.isTarget = level.flags(this.targets)
    this.boxSteps = level.steps.map((step) => (pulls ? step : -step))
    this.roomSteps = level.steps.map((step) => (pulls ? 2 * step : step))
    this.loneBox = new LoneBox(level, pulls)
    this.patterns = new DeadPatterns(level)
    this.distances = this.loneBox.distancesTo(this.targets)
    this.nearness = nearnessOf(this.distances)
    this.isLive = level.flags(level.floor.filter((square) => this.nearness[square] !== UNREACHABLE))
  }

  /** Whether a player on `side` of `box` can move it one square, on to a live square. */
  canStep({ cells }: Board, box: number, side: number): boolean {
    const to = box + this.boxSteps[side]
    return cells[to] === FREE && this.isLive[to] === 1 && cells[box + this.roomSteps[side]] === FREE
  }

  /** The same, for any of a set of sides. */
  canStepFromAny(board: Board, box: number, sides: number): boolean {
    for (let rest = sides; rest !== 0; rest &= rest - 1) if (this.canStep(board, box, lowestBit(rest))) return true
    return false
  }
}

/** The direction in which a position is being played. Its sources are the position's boxes. */
export function directionOfPlay(position: Position, meter?: WorkMeter): SearchDirection {
  return new SearchDirection(new Level(forwardLevel(position), meter), position.reverse !== undefined)
}
