import { lowestBit } from '../../../lib/bits'
import { Board, FREE } from '../../board/board'
import { MacroMoves } from '../../board/macro-moves'
import type { SearchDirection } from '../../board/search-direction'
import { DeadlockDetector } from '../../deadlocks/detector'
import { NO_PATTERN } from '../../deadlocks/patterns'
import { PiCorrals } from '../../deadlocks/pi-corrals'
import { NO_NODE, PositionTable } from '../position-table'
import { Features } from './heuristics/evaluator'

/** Unwinds the search when both directions have reached the position on `board`, which joins them into a solution. */
export class SearchesMet extends Error {
  constructor(readonly board: Board) {
    super()
  }
}

/** The positions of one direction, shared by every strategy that searches it. All its pruning is sound. */
export class SearchSpace {
  readonly board: Board
  readonly table: PositionTable
  readonly moves: MacroMoves
  readonly features: Features
  readonly roots: number[] = []
  /** The space that is searched from the other end. */
  opposite: SearchSpace | undefined
  /** A further test of a new position, whose last move ended on `square`. It tells whether that is dead. */
  examine: ((board: Board, square: number) => boolean) | undefined
  /** How many positions have been dropped for holding a dead pattern. */
  patternHits = 0
  protected readonly deadlocks: DeadlockDetector
  protected readonly piCorrals: PiCorrals

  constructor(
    readonly direction: SearchDirection,
    ownFields = 0,
  ) {
    this.board = new Board(direction.level)
    this.table = new PositionTable(direction.level, ownFields)
    this.moves = new MacroMoves(direction, this.board)
    this.features = new Features(this.moves)
    this.deadlocks = new DeadlockDetector(direction)
    this.piCorrals = new PiCorrals(direction)
  }

  addRoots(): void {
    if (this.direction.pulls) this.addSolvedRoots()
    else this.addStartRoots()
  }

  /** Roots the search at the start or, if that only looks solved because no push has been made, after each push. */
  private addStartRoots(): void {
    const { board, direction } = this
    const { boxes, player, steps } = direction.level
    const start = direction.level.setOf(boxes)
    board.load(start)
    if (boxes.some((box) => !direction.isTarget[box])) return this.addRoot(player)
    board.explore(player)
    for (const [box, reached] of boxes.map((square) => [square, board.reachedSides(square)])) {
      for (let sides = reached; sides !== 0; sides &= sides - 1) {
        const side = lowestBit(sides)
        board.load(start)
        if (!direction.canStep(board, box, side)) continue
        board.move(box, box - steps[side])
        this.addRoot(box, box, box - steps[side])
      }
    }
  }

  /** Roots the search at the solved board, once for each region in which the player might finish. */
  private addSolvedRoots(): void {
    const { board } = this
    const { floor, goals, steps, start } = this.direction.level
    board.load(this.direction.level.setOf(goals))
    if (start.finish !== undefined) return this.addRoot(start.finish)
    const isCovered = this.direction.level.flags([])
    for (const square of goals.flatMap((goal) => Array.from(steps, (step) => goal + step))) {
      if (board.cells[square] !== FREE || isCovered[square]) continue
      this.addRoot(square)
      board.explore(square)
      for (const other of floor) if (board.reaches(other)) isCovered[other] = 1
      this.direction.level.meter.spend(floor.length)
    }
  }

  load(node: number): void {
    this.table.load(node, this.board)
    this.board.explore(this.table.player(node))
  }

  /** Lists the moves of the position on the board. */
  listMoves(longest: number = this.moves.capacity): void {
    this.moves.generate(this.piCorrals.find(this.board, this.direction.isTarget), longest)
  }

  /** Whether a listed move may lead to a position that the opposite space has. */
  mayMeet(move: number): boolean {
    const { board, moves, opposite } = this
    const { keys } = board.level
    return opposite !== undefined && opposite.table.hasKey(board.key ^ keys[moves.from[move]] ^ keys[moves.to[move]])
  }

  /** Puts a child of `parent` on the board and returns its node, or `NO_NODE` if it is dead. */
  enter(parent: number, from: number, to: number, side: number): number {
    this.table.load(parent, this.board)
    this.board.move(from, to)
    return this.admit(to + this.direction.level.steps[side], parent, from, to)
  }

  protected admit(player: number, parent: number, from: number, to: number): number {
    const { board, table, deadlocks, opposite } = this
    board.level.meter.positions++
    board.level.meter.spend(100)
    if (deadlocks.freeze.isDead(board)) return NO_NODE
    if (this.direction.patterns.find(board, player) !== NO_PATTERN) {
      this.patternHits++
      return NO_NODE
    }
    board.explore(player)
    const known = table.find(board)
    if (known !== NO_NODE) return table.isDead(known) ? NO_NODE : known
    if (deadlocks.matching.isDead(board)) return NO_NODE
    const node = table.add(board, parent, from, to)
    if (opposite && opposite.table.find(board) !== NO_NODE) throw new SearchesMet(board)
    if (parent !== NO_NODE && (deadlocks.corrals.isDead(board) || this.examine?.(board, to))) {
      table.markDead(node)
      return NO_NODE
    }
    return node
  }

  private addRoot(player: number, from: number = 0, to: number = 0): void {
    const root = this.admit(player, NO_NODE, from, to)
    if (root !== NO_NODE) this.roots.push(root)
  }
}
