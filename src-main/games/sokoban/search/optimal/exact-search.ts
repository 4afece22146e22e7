import type { Metric } from '@shared/games/sokoban/metric'
import { Random } from '../../../lib/random'
import type { Position } from '../../rules/position'
import { Assignment } from '../../room/assignment'
import { NEVER, pushesToEachGoal, pushesToNearest } from '../../room/distances'
import { BOXED, Floor, FREE } from '../../room/floor'
import { placementAfter, roomOf, type Room } from '../../room/room'
import { lurdOfPushes } from '../optimiser/route'
import { checkedSolution } from '../solution'
import { OutOfMemory } from '../../../lib/memory'
import { COST, KEY, NEXT_IN_QUEUE, Nodes, NONE, PARENT, PLAYER, PUSH, STATE } from './nodes'
import { PairDatabase } from './pair-database'
import { Pruner } from './pruner'
import { WalkingBound } from './walking-bound'

export type ExactResult =
  | { outcome: 'solved'; lurd: string }
  /** No solution is shorter than the bound. */
  | { outcome: 'exhausted' }
  | { outcome: 'timeout'; limit: 'time' | 'memory' }

const OPEN = 0
const EXPANDED = 1
const SUPERSEDED = 2

/** A placement must fit in 16 bits. */
const MAX_SQUARES = 16_000
/** The rest is for the table of pairs and the pruner's caches. */
const NODES_MEMORY_SHARE = 0.75
const POLL_WORK = 20_000
/** The table of pairs is built once the search has done about as much work as the table will take. */
const PAIR_BYTES_PER_POSITION = 400
const MAX_PAIR_BYTES = 1 << 24

/** A* over single pushes, for the fewest pushes or moves. It can be stopped and run again. */
export class ExactSearch {
  /** Positions expanded so far. */
  positions = 0
  private readonly floor: Floor
  private readonly nodes: Nodes
  private readonly assignment: Assignment
  private readonly pairs?: PairDatabase
  private readonly walking?: WalkingBound
  private readonly pruner: Pruner
  private readonly distances: Int32Array
  private readonly keys: Int32Array
  private readonly placements: Int32Array
  /** By estimate of the whole solution: a stack of nodes, so that ties go deep first. */
  private readonly queues = new Map<number, number>()
  /** No solution is shorter than this. */
  private estimate = 0
  private bound = Infinity
  /** Set for good, since the node in hand may have been lost. */
  private isFull = false

  /** Absent if the level is too big, for the search or for its memory. */
  static of(start: Position, metric: Metric, memoryBytes: number): ExactSearch | undefined {
    const room = roomOf(start)
    const toEachGoal = room.size <= MAX_SQUARES ? pushesToEachGoal(room) : undefined
    return (
      toEachGoal &&
      withinMemory(() => new ExactSearch(start, room, toEachGoal, metric, memoryBytes - toEachGoal.byteLength))
    )
  }

  private constructor(
    private readonly start: Position,
    private readonly room: Room,
    toEachGoal: Int32Array,
    metric: Metric,
    memoryBytes: number,
  ) {
    this.floor = new Floor(room)
    this.distances = pushesToNearest(room, room.goals)
    this.assignment = new Assignment(toEachGoal, room.goals.length)
    const pairs = new PairDatabase(room, toEachGoal, this.distances)
    if (pairs.bytes <= Math.min(MAX_PAIR_BYTES, memoryBytes / 8)) this.pairs = pairs
    if (metric === 'moves') this.walking = new WalkingBound(room)
    this.pruner = new Pruner(start, room, memoryBytes)
    this.nodes = new Nodes(room.boxes.length, memoryBytes * NODES_MEMORY_SHARE)
    const random = new Random('keys')
    this.keys = Int32Array.from({ length: room.size }, () => random.uint32())
    this.placements = room.boxes.slice()
    const key = room.boxes.reduce((hash, placement) => hash ^ this.keys[placement >> 2], 0)
    // The root is not filed: where every box starts on a goal, a solution comes back to it.
    const root = this.nodes.add(key, room.boxes)
    this.nodes.set(root, PLAYER, room.player)
    this.enqueue(root, 0)
  }

  /** Looks for the best solution that is shorter than `bound`, which may only fall from run to run. */
  run(bound: number, shouldStop: () => boolean): ExactResult {
    const result = this.isFull ? undefined : withinMemory(() => this.search(bound, shouldStop))
    this.isFull = result === undefined
    return result ?? { outcome: 'timeout', limit: 'memory' }
  }

  private search(bound: number, shouldStop: () => boolean): ExactResult {
    const { nodes, queues, placements, floor, pairs } = this
    this.bound = bound
    for (let unpolled = POLL_WORK; queues.size > 0 && this.estimate < bound;) {
      if ((unpolled += this.room.size + placements.length ** 2) >= POLL_WORK) {
        if (pairs && !pairs.isBuilt && this.positions * PAIR_BYTES_PER_POSITION >= pairs.bytes) pairs.build(shouldStop)
        if (shouldStop()) return { outcome: 'timeout', limit: 'time' }
        unpolled = 0
      }
      if (nodes.count + 4 * placements.length > nodes.capacity) throw new OutOfMemory()
      const node = this.dequeue()
      if (node === NONE || nodes.get(node, STATE) !== OPEN) continue
      nodes.load(node, placements)
      const pushesLeft = this.assignment.solve(placements)
      if (pushesLeft === 0 && node > 0) return { outcome: 'solved', lurd: this.lurdTo(node) }
      floor.mark(placements, BOXED)
      this.examine(node, pushesLeft)
      floor.mark(placements, FREE)
    }
    return { outcome: 'exhausted' }
  }

  /** A node is queued by a cheap estimate, and goes back in the queue if the full one is higher. */
  private examine(node: number, pushesLeft: number): void {
    const { nodes, placements, pairs, pruner, walking } = this
    const player = nodes.get(node, PLAYER)
    const cost = nodes.get(node, COST)
    if (pushesLeft >= NEVER) return
    const allPushesLeft = pushesLeft + (pairs?.extraPushes(placements, player) ?? 0)
    if (allPushesLeft >= NEVER) return
    walking?.focus(placements)
    const estimate = cost + allPushesLeft + (walking?.leastSteps(player) ?? 0)
    if (estimate > this.estimate) return this.enqueue(node, estimate)
    this.floor.walkFrom(player)
    if (this.isDominated(node)) return
    nodes.set(node, STATE, EXPANDED)
    this.positions++
    if (node > 0) {
      if (pruner.isDead(placements, player)) return
      if (!walking) pruner.forcePushes()
    }
    for (let box = 0; box < placements.length; box++) {
      const sides = pruner.sidesOf(placements[box] >> 2)
      for (let side = 0; side < 4; side++)
        if (sides & (1 << side)) this.tryPush(node, box, side ^ 2, pushesLeft, allPushesLeft)
    }
  }

  /** Whether the player could have walked here, at no greater cost, from a node that is already expanded. */
  private isDominated(node: number): boolean {
    const { nodes, floor } = this
    const key = nodes.get(node, KEY)
    for (let twin = NONE; (twin = nodes.find(key, floor.contents, twin)) !== NONE;) {
      const steps = floor.steps[nodes.get(twin, PLAYER)]
      if (steps < 0 || nodes.get(twin, STATE) !== EXPANDED) continue
      if (nodes.get(twin, COST) + (this.walking ? steps : 0) <= nodes.get(node, COST)) return true
    }
    return false
  }

  private tryPush(parent: number, box: number, direction: number, pushesLeft: number, allPushesLeft: number): void {
    const { nodes, floor, placements, room, walking } = this
    const before = placements[box]
    const push = (before & ~3) | direction
    const stand = room.neighbours[push ^ 2]
    const after = placementAfter(room, push)
    if (floor.steps[stand] < 0 || floor.contents[after >> 2] !== FREE || this.distances[after] === NEVER) return
    const cost = nodes.get(parent, COST) + 1 + (walking ? floor.steps[stand] : 0)
    const leastPushes = Math.max(allPushesLeft - 1, pushesLeft + this.assignment.leastChange(box, after))
    const estimate = Math.max(this.estimate, cost + leastPushes + (walking?.leastSteps(stand) ?? 0))
    if (leastPushes >= NEVER || estimate >= this.bound) return

    const key = nodes.get(parent, KEY) ^ this.keys[before >> 2] ^ this.keys[after >> 2]
    floor.moveBox(before >> 2, after >> 2)
    if (!floor.isFrozenOffGoal(after >> 2, this.distances) && this.isCheapestYet(key, before >> 2, cost)) {
      placements[box] = after
      const child = nodes.add(key, placements)
      placements[box] = before
      nodes.set(child, PARENT, parent)
      nodes.set(child, PUSH, push)
      nodes.set(child, PLAYER, before >> 2)
      nodes.set(child, COST, cost)
      nodes.file(child)
      this.enqueue(child, estimate)
    }
    floor.moveBox(after >> 2, before >> 2)
  }

  /** Whether no node for the position on the floor costs as little. A dearer one is retired. */
  private isCheapestYet(key: number, player: number, cost: number): boolean {
    const { nodes, floor } = this
    for (let twin = NONE; (twin = nodes.find(key, floor.contents, twin)) !== NONE;) {
      if (nodes.get(twin, PLAYER) !== player) continue
      if (nodes.get(twin, COST) <= cost) return false
      nodes.set(twin, STATE, SUPERSEDED)
    }
    return true
  }

  private enqueue(node: number, estimate: number): void {
    this.nodes.set(node, NEXT_IN_QUEUE, this.queues.get(estimate) ?? NONE)
    this.queues.set(estimate, node)
  }

  /** The next node at the current estimate. If there is none, the estimate rises instead. */
  private dequeue(): number {
    const { queues } = this
    const node = queues.get(this.estimate) ?? NONE
    if (node !== NONE) queues.set(this.estimate, this.nodes.get(node, NEXT_IN_QUEUE))
    else {
      queues.delete(this.estimate)
      this.estimate = Math.min(...queues.keys())
    }
    return node
  }

  private lurdTo(end: number): string {
    const pushes: number[] = []
    for (let node = end; node > 0; node = this.nodes.get(node, PARENT)) pushes.push(this.nodes.get(node, PUSH))
    return checkedSolution(this.start, lurdOfPushes(this.room, pushes.reverse()))
  }
}

function withinMemory<Result>(act: () => Result): Result | undefined {
  try {
    return act()
  } catch (error) {
    if (error instanceof OutOfMemory) return undefined
    throw error
  }
}
