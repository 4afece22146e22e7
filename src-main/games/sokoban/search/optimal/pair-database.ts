import type { Level } from '../../board/level'
import { UNREACHABLE } from '../../board/lone-box'
import { afterPush } from '../../board/placements'
import type { SearchDirection } from '../../board/search-direction'

const DEAD = 255
const POLL_MASK = (1 << 14) - 1

/**
 * A pattern database for two boxes, alone in the level with the player: the fewest wasteful pushes that get both on
 * to goals. A push is wasteful if it brings its box nearer to no goal, so each costs two on top of any assignment.
 */
export class PairDatabase {
  private readonly level: Level
  /** By square: its place among the live squares, or -1. */
  private readonly places: Int32Array
  private readonly placeCount: number
  /** By `(player * placeCount + lower place) * placeCount + higher place`, with the player's index in the floor. */
  private wastes?: Uint8Array
  private readonly building = this.fillTable()
  private readonly isPaired: Uint8Array

  constructor(
    private readonly direction: SearchDirection,
    private readonly toEachGoal: Int32Array,
  ) {
    const { level, isLive } = direction
    const liveSquares = level.floor.filter((square) => isLive[square])
    this.level = level
    this.places = level.perSquare().fill(-1)
    liveSquares.forEach((square, place) => (this.places[square] = place))
    this.placeCount = liveSquares.length
    this.isPaired = new Uint8Array(level.boxes.length)
  }

  get bytes(): number {
    return this.level.floor.length * this.placeCount ** 2
  }

  get isBuilt(): boolean {
    return this.wastes !== undefined
  }

  /** A lower bound on the pushes beyond an assignment's; `UNREACHABLE` if some pair is dead. */
  extraPushes(placements: Int32Array, player: number): number {
    const { wastes, places, isPaired } = this
    if (!wastes) return 0
    let total = 0
    isPaired.fill(0)
    for (let box = 1; box < placements.length; box++) {
      for (let other = 0; other < box; other++) {
        const waste = wastes[this.stateOf(player, places[placements[box] >> 2], places[placements[other] >> 2])]
        if (waste === 0) continue
        if (waste === DEAD) return UNREACHABLE
        if (isPaired[box] || isPaired[other]) continue
        isPaired[box] = isPaired[other] = 1
        total += 2 * waste
      }
    }
    return total
  }

  /** After a stop, the next call goes on where this one left off. */
  build(shouldStop: () => boolean): void {
    while (!this.building.next().done) if (shouldStop()) return
  }

  /** Walks and pulls backwards from every pair of goals, the least wasteful first. */
  private *fillTable(): Generator<void> {
    const { places, placeCount } = this
    const { floor, steps, isWall, size, meter } = this.level
    const wastes = meter.memory.allocate(Uint8Array, this.bytes).fill(DEAD)
    const isWasteful = Uint8Array.from({ length: size * 4 }, (_, push) => Number(this.isWasteful(push)))
    let polls = 0
    for (let waste = 0, seeds = this.solvedStates(); seeds.length > 0; waste = Math.min(waste + 1, DEAD - 1)) {
      const open: number[] = []
      const reach = (state: number): void => {
        if (wastes[state] !== DEAD) return
        wastes[state] = waste
        open.push(state)
      }
      seeds.splice(0).forEach(reach)
      for (let state; (state = open.pop()) !== undefined;) {
        if ((++polls & POLL_MASK) === 0) yield
        const high = state % placeCount
        const low = ((state - high) / placeCount) % placeCount
        const player = floor[Math.floor(state / placeCount ** 2)]
        for (let side = 0; side < 4; side++) {
          const behind = player + steps[side]
          if (isWall[behind] || places[behind] === low || places[behind] === high) continue
          reach(this.stateOf(behind, low, high))
          const ahead = places[player - steps[side]]
          if (ahead !== low && ahead !== high) continue
          const pulled = this.stateOf(behind, places[player], ahead === low ? high : low)
          if (isWasteful[player * 4 + side]) seeds.push(pulled)
          else reach(pulled)
        }
      }
    }
    this.wastes = wastes
  }

  private solvedStates(): number[] {
    const { goals, floor } = this.level
    const states: number[] = []
    for (const player of floor) {
      if (this.direction.isTarget[player]) continue
      for (let goal = 1; goal < goals.length; goal++) {
        for (let other = 0; other < goal; other++) {
          states.push(this.stateOf(player, this.places[goals[goal]], this.places[goals[other]]))
        }
      }
    }
    return states
  }

  private isWasteful(push: number): boolean {
    const { toEachGoal, level } = this
    const [before, after] = [push * level.goals.length, afterPush(level, push) * level.goals.length]
    return level.goals.every((_, goal) => toEachGoal[after + goal] >= toEachGoal[before + goal])
  }

  private stateOf(player: number, place: number, other: number): number {
    return (
      (this.level.bitOf[player] * this.placeCount + Math.min(place, other)) * this.placeCount + Math.max(place, other)
    )
  }
}
