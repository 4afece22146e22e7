import { Heap } from '../../../../lib/heap'
import type { Board } from '../../../board/board'
import type { SearchDirection } from '../../../board/search-direction'
import { NO_NODE } from '../../position-table'
import type { SearchSpace } from '../search-space'
import { FreeingSpace } from './freeing-space'

type Verdict = 'dead' | 'alive' | 'unknown'

/** A node's own field holds the number of the last search that met it, or this. */
const ALIVE = -1
const FIRST_SIZE = 3
const MOST_FROM_ONE_PROOF = 30
/** The work that one set of boxes gets: in a sample, and where an attempt has stalled as a share of its limit. */
const SAMPLE_LIMIT = 60_000
const STALLED_SHARE = 0.05
/** Samples get a small share of the work, and more for each position that patterns have saved. */
const LEAST_SHARE = 0.02
const MOST_SHARE = 0.15
const WORK_PER_HIT = 500

/** Looks for a few boxes of a position that are dead by themselves, and adds them to the direction's patterns. */
export class PatternFinder {
  /** The work spent on samples. */
  private work = 0
  private readonly direction: SearchDirection
  private readonly space: FreeingSpace
  private readonly open: Heap
  private searches = 0
  /** The nodes of the last search, and those of the last that proved its boxes dead. */
  private met: number[] = []
  private proof: number[] = []

  constructor(private readonly searched: SearchSpace) {
    this.direction = searched.direction
    this.space = new FreeingSpace(this.direction, true)
    this.open = new Heap(this.direction.level.meter.memory)
  }

  /** Examines a new position of the searched space, if there is work to spare. */
  sample(position: Board, square: number): boolean {
    const { meter } = this.direction.level
    const { work } = meter
    const allowed = Math.min(MOST_SHARE * work, LEAST_SHARE * work + WORK_PER_HIT * this.searched.patternHits)
    if (this.work >= allowed) return false
    const isDead = this.examine(position, square, SAMPLE_LIMIT)
    this.work += meter.work - work
    return isDead
  }

  /** Takes longer over a position at which an attempt has stalled, since that is often because it is dead. */
  examineStalled(node: number, stallLimit: number): void {
    const { searched } = this
    searched.load(node)
    this.examine(searched.board, searched.table.to(node), stallLimit * STALLED_SHARE)
  }

  /** Tries ever more of the stuck boxes nearest to `square`, giving each set `limit` work. Tells whether any are dead. */
  examine(position: Board, square: number, limit: number): boolean {
    const { level } = this.direction
    const { table } = this.space
    if (table.bytes > level.meter.cacheBytes) table.clear()
    const { player } = position
    const stuck = this.space.stuckAmong(position)
    stuck.sort((one, other) => level.distance(one, square) - level.distance(other, square))
    let verdict: Verdict = 'alive'
    let boxes: number[] = []
    for (let size = FIRST_SIZE; verdict === 'alive' && boxes.length < stuck.length; size += size >> 1) {
      boxes = stuck.slice(0, size)
      verdict = this.verdictOn(boxes, player, limit)
    }
    if (verdict === 'dead') this.learn(boxes, player, limit)
    return verdict === 'dead'
  }

  /** Drops each box that the proof does not need, and keeps the first positions of the last proof too. */
  private learn(dead: number[], player: number, limit: number): void {
    const { space, direction } = this
    let boxes = dead
    for (const box of dead.toReversed()) {
      const fewer = boxes.filter((other) => other !== box)
      if (this.verdictOn(fewer, player, limit) === 'dead') boxes = fewer
    }
    space.board.load(direction.level.setOf(boxes))
    space.board.explore(player)
    direction.patterns.add(space.board)
    for (const node of this.proof.slice(0, MOST_FROM_ONE_PROOF)) {
      space.load(node)
      direction.patterns.add(space.board)
    }
  }

  /** Searches best first by single steps, and skips none. */
  private verdictOn(boxes: number[], player: number, limit: number): Verdict {
    const { space, open } = this
    const { level, boxSteps } = this.direction
    const lastWork = level.meter.work + limit
    this.searches++
    this.met = []
    open.size = 0
    const root = space.nodeOf(boxes, player)
    for (let node = root; !this.isAlive(node);) {
      if (open.size === 0) {
        for (const dead of this.met) space.table.markDead(dead)
        this.proof = this.met
        return 'dead'
      }
      if (level.meter.work > lastWork) return 'unknown'
      const parent = open.pop()
      const from = open.detail >> 2
      node = space.enter(parent, from, from + boxSteps[open.detail & 3], open.detail & 3)
    }
    space.table.setOwn(root, 0, ALIVE)
    return 'alive'
  }

  /** Whether the node on the board is known to be alive. If not, its steps are queued. */
  private isAlive(node: number): boolean {
    const { board, table, moves } = this.space
    const { isTarget, nearness } = this.direction
    if (node === NO_NODE || table.own(node, 0) === this.searches) return false
    let loose = 0
    for (let i = 0; i < board.count; i++) loose += 1 - isTarget[board.boxes[i]]
    if (loose === 0 || table.own(node, 0) === ALIVE) {
      for (let step = node; step !== NO_NODE; step = table.parent(step)) table.setOwn(step, 0, ALIVE)
      return true
    }
    table.setOwn(node, 0, this.searches)
    this.met.push(node)
    this.space.listMoves(1)
    for (let move = 0; move < moves.count; move++) {
      const from = moves.from[move]
      const clutter = (board.count * 4 + moves.regions[move]) * 4 + moves.closedLoops[move]
      const lateness = this.met.length + nearness[moves.to[move]] - nearness[from]
      this.open.push(clutter * 2 ** 16 + lateness, node, from * 4 + moves.side[move])
    }
    return false
  }
}
