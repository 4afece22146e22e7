import type { Verdict } from '@shared/game'
import type { Deadlock } from '@shared/games/sokoban/play'
import { Heap } from '../../lib/heap'
import { Memory } from '../../lib/memory'
import type { WorkMeter } from '../../lib/work-meter'
import { FREE } from '../board/board'
import { directionOfPlay } from '../board/search-direction'
import { NO_PATTERN } from '../deadlocks/patterns'
import { mayClimb, type Position } from '../rules/position'
import { NO_NODE } from '../search/position-table'
import { Notes } from '../search/solver/notes'
import { SearchSpace } from '../search/solver/search-space'

/** What a box off the targets, and a region of floor, count against a position, in pushes. */
const LOOSE_COST = 6
const REGION_COST = 3
/** Among equals the longest move goes first, which fills a room of goals from the back. */
const TIE_UNIT = 2 ** -16
const PLACEMENTS = 2 ** 18

/**
 * Decides whether some of a position's boxes could all get home with the others taken off the board. Every goal stays.
 * It searches best first by single pushes, which misses nothing, and by whole trips to a goal, which find a win early.
 * A set that it proves lost becomes a pattern, which serves the next search, and the solver's.
 */
export class SubsetSearch extends SearchSpace {
  private readonly noSquares: Uint8Array
  /** By node, the last search that met it. */
  private metBy: Int32Array
  private searches = 0

  constructor(
    private readonly position: Position,
    private readonly meter: WorkMeter,
    notes?: SharedArrayBuffer,
  ) {
    super(directionOfPlay(position, meter))
    if (notes) new Notes(this.direction, notes).read()
    this.noSquares = this.direction.level.flags([])
    this.metBy = meter.memory.allocate(Int32Array, 256)
  }

  /** `unknown` if about `work` does not settle it. */
  verdictOn(boxes: readonly number[], work: number): Verdict {
    if (boxes.some((box) => !this.direction.isLive[box])) return 'lost'
    const memory = new Memory(this.meter)
    const verdict = this.search(boxes, new Heap(memory), this.meter.work + work)
    memory.releaseAll()
    if (verdict === 'lost') this.addPatterns(boxes)
    return verdict
  }

  /** The boxes of a known pattern that the position holds, or none. */
  patternBoxes(): number[] {
    const { board, direction } = this
    board.load(board.level.setOf(direction.sources))
    const pattern = direction.patterns.find(board, this.position.player)
    return pattern === NO_PATTERN ? [] : direction.patterns.boxesOf(pattern)
  }

  /** What the detector finds with only these boxes on the board. */
  deadlockOf(boxes: readonly number[]): Deadlock | undefined {
    const { board, position } = this
    board.load(board.level.setOf(boxes))
    if (mayClimb(position)) return this.deadlocks.explain(board, undefined)
    board.explore(position.player)
    return this.deadlocks.explain(board, position.player)
  }

  /** The boxes that the last `deadlockOf` found unable to move, on a goal or off it. */
  frozenBoxes(): number[] {
    const { frozen, count } = this.deadlocks.freeze
    return [...frozen.subarray(0, count)]
  }

  private search(boxes: readonly number[], open: Heap, lastWork: number): Verdict {
    const { board, table, meter } = this
    const search = ++this.searches
    const firstNew = table.count
    const wins = (node: number): boolean => {
      if (node === NO_NODE) return false
      if (table.count > this.metBy.length) this.metBy = meter.memory.enlarge(this.metBy, 2 * table.count)
      if (this.metBy[node] === search) return false
      this.metBy[node] = search
      return this.expand(node, open)
    }

    for (const player of this.startsAmong(boxes)) {
      board.load(board.level.setOf(boxes))
      if (wins(this.admit(player, NO_NODE, 0, 0))) return 'winnable'
    }
    while (open.size > 0) {
      if (meter.work > lastWork) return 'unknown'
      const parent = open.pop()
      const placement = open.detail % PLACEMENTS
      if (wins(this.enter(parent, (open.detail - placement) / PLACEMENTS, placement >> 2, placement & 3)))
        return 'winnable'
    }
    for (let node = firstNew; node < table.count; node++) table.markDead(node)
    return 'lost'
  }

  private addPatterns(boxes: readonly number[]): void {
    const { board } = this
    for (const player of this.startsAmong(boxes)) {
      board.load(board.level.setOf(boxes))
      board.explore(player)
      this.direction.patterns.add(board)
    }
  }

  /** A square in each region where the player may begin. */
  private startsAmong(boxes: readonly number[]): number[] {
    const { board, position } = this
    if (!mayClimb(position)) return [position.player]
    board.load(board.level.setOf(boxes))
    const starts: number[] = []
    for (const square of board.level.floor) {
      if (board.cells[square] !== FREE || (starts.length > 0 && board.reaches(square))) continue
      if (starts.push(square) === 1) board.explore(square)
      else board.extend(square)
    }
    return starts
  }

  /** Queues the moves of the position on the board, unless it is a win. */
  private expand(node: number, open: Heap): boolean {
    const { board, moves } = this
    const { isTarget, nearness, pulls, level } = this.direction
    const costOf = (square: number): number => (isTarget[square] ? 0 : LOOSE_COST + nearness[square])
    let cost = 0
    for (let i = 0; i < board.count; i++) cost += costOf(board.boxes[i])
    if (cost === 0 && (!pulls || board.reaches(level.player))) return true
    moves.generate(this.piCorrals.find(board, this.noSquares), moves.capacity)
    for (let move = 0; move < moves.count; move++) {
      const to = moves.to[move]
      if (moves.length[move] > 1 && !isTarget[to]) continue
      const from = moves.from[move]
      const score = cost - costOf(from) + costOf(to) + REGION_COST * moves.regions[move]
      open.push(score - moves.length[move] * TIE_UNIT, node, from * PLACEMENTS + to * 4 + moves.side[move])
    }
    return false
  }
}
