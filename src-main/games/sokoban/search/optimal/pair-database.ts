import { NEVER } from '../../room/distances'
import { placementAfter, type Room } from '../../room/room'

const DEAD = 255
const POLL_MASK = (1 << 14) - 1

/**
 * How two boxes obstruct each other, alone in the room with the player: the fewest wasteful pushes that get both on
 * to goals. A push is wasteful if it brings its box nearer to no goal, so each costs two on top of any assignment.
 */
export class PairDatabase {
  /** By square: its place among those where a box can stand, or -1. */
  private readonly places: Int32Array
  private readonly squares: number[] = []
  /** By `(player * squares + lower place) * squares + higher place`. */
  private wastes?: Uint8Array
  private readonly building = this.fillTable()
  private readonly isPaired: Uint8Array

  constructor(
    private readonly room: Room,
    private readonly toEachGoal: Int32Array,
    toNearestGoal: Int32Array,
  ) {
    this.places = new Int32Array(room.size + 1).fill(-1)
    for (let square = 0; square < room.size; square++) {
      const sides = [0, 1, 2, 3].map((side) => toNearestGoal[square * 4 + side])
      if (Math.min(...sides) < NEVER) this.places[square] = this.squares.push(square) - 1
    }
    this.isPaired = new Uint8Array(room.boxes.length)
  }

  get bytes(): number {
    return this.room.size * this.squares.length ** 2
  }

  get isBuilt(): boolean {
    return this.wastes !== undefined
  }

  /** A lower bound on the pushes beyond an assignment's; `NEVER` if some pair is dead. */
  extraPushes(placements: Int32Array, player: number): number {
    const { wastes, places, isPaired } = this
    if (!wastes) return 0
    let total = 0
    isPaired.fill(0)
    for (let box = 1; box < placements.length; box++) {
      for (let other = 0; other < box; other++) {
        const waste = wastes[this.stateOf(player, places[placements[box] >> 2], places[placements[other] >> 2])]
        if (waste === 0) continue
        if (waste === DEAD) return NEVER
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
    const { room, places, squares } = this
    const { neighbours } = room
    const wastes = new Uint8Array(this.bytes).fill(DEAD)
    const isWasteful = Uint8Array.from({ length: room.size * 4 }, (_, push) => Number(this.isWasteful(push)))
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
        const high = state % squares.length
        const low = ((state - high) / squares.length) % squares.length
        const player = Math.floor(state / squares.length ** 2)
        for (let direction = 0; direction < 4; direction++) {
          const behind = neighbours[player * 4 + (direction ^ 2)]
          if (behind === room.size || places[behind] === low || places[behind] === high) continue
          reach(this.stateOf(behind, low, high))
          const ahead = places[neighbours[player * 4 + direction]]
          if (ahead !== low && ahead !== high) continue
          const pulled = this.stateOf(behind, places[player], ahead === low ? high : low)
          if (isWasteful[player * 4 + direction]) seeds.push(pulled)
          else reach(pulled)
        }
      }
    }
    this.wastes = wastes
  }

  private solvedStates(): number[] {
    const { goals, size, isGoal } = this.room
    const states: number[] = []
    for (let player = 0; player < size; player++) {
      if (isGoal[player]) continue
      for (let goal = 1; goal < goals.length; goal++) {
        for (let other = 0; other < goal; other++) {
          states.push(this.stateOf(player, this.places[goals[goal]], this.places[goals[other]]))
        }
      }
    }
    return states
  }

  private isWasteful(push: number): boolean {
    const { toEachGoal, room } = this
    const [before, after] = [(push ^ 2) * room.goals.length, placementAfter(room, push) * room.goals.length]
    return room.goals.every((_, goal) => toEachGoal[after + goal] >= toEachGoal[before + goal])
  }

  private stateOf(player: number, place: number, other: number): number {
    return (player * this.squares.length + Math.min(place, other)) * this.squares.length + Math.max(place, other)
  }
}
