import type { Random } from '../../../lib/random'
import { Assignment } from '../../room/assignment'
import { pushesToEachGoal, pushesToNearest } from '../../room/distances'
import { Floor } from '../../room/floor'
import type { Room } from '../../room/room'

const SLOT = 2

/** What every sweep of one level shares. */
export class BeamContext {
  readonly floor: Floor
  /** By placement: the pushes to the nearest goal. */
  readonly distances: Int32Array
  /** By placement. Summed over the boxes, it falls by one with every push that is not wasted. */
  readonly prices: Float64Array
  /** By `square * 4`: two hashes of a box on it, then two of the player. */
  readonly keys: Int32Array
  /** Positions examined so far. */
  positions = 0
  /** A check and a cost in each slot. It is only a cache: a position that is forgotten is examined again. */
  private visits = new Int32Array(0)

  constructor(
    readonly room: Room,
    random: Random,
  ) {
    this.floor = new Floor(room)
    this.distances = pushesToNearest(room, room.goals)
    this.prices = pricesOf(room) ?? Float64Array.from(this.distances)
    this.keys = Int32Array.from({ length: room.size * 4 }, () => random.uint32())
  }

  /** Forgets all visits, and makes room for about `count`. */
  clearVisits(count: number): void {
    const length = SLOT << (32 - Math.clz32(count))
    if (length === this.visits.length) this.visits.fill(0)
    else this.visits = new Int32Array(length)
  }

  /** Notes a visit, unless the position has had one at no greater cost. */
  visit(key: number, check: number, cost: number): boolean {
    const { visits } = this
    const slot = (key * SLOT) & (visits.length - 1)
    if (visits[slot] === check && visits[slot + 1] <= cost) return false
    visits[slot] = check
    visits[slot + 1] = cost
    return true
  }
}

function pricesOf(room: Room): Float64Array | undefined {
  const table = pushesToEachGoal(room)
  if (!table) return undefined
  const assignment = new Assignment(table, room.goals.length)
  assignment.solve(room.boxes)
  return Float64Array.from({ length: room.size * 4 }, (_, placement) => assignment.priceOf(placement))
}
