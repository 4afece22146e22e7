import type { Deadlock } from '@shared/games/sokoban/play'
import { wordsFor } from '../../lib/bits'
import type { Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'
import { unmatchedInAreas } from './area-matching'
import { Corrals } from './corrals'
import { Freeze } from './freeze'
import { Matching } from './matching'

/** Past this many squares times words of targets, `explain` matches areas instead of boxes. */
const MAX_MATCHING_SIZE = 10_000

/** Proves positions lost, by tests that run cheapest first. It never calls a position lost that can be won. */
export class DeadlockDetector {
  /** A search may run these one by one, in this order, with cheaper checks of its own between them. */
  readonly freeze: Freeze
  readonly matching: Matching
  readonly corrals: Corrals

  constructor(private readonly direction: SearchDirection) {
    this.freeze = new Freeze(direction)
    this.matching = new Matching(direction, this.freeze)
    this.corrals = new Corrals(direction)
  }

  /** The quick answer for a search, which never moves a box to a dead square. The board must be explored. */
  isDead(board: Board): boolean {
    return this.freeze.isDead(board) || this.matching.isDead(board) || this.corrals.isDead(board)
  }

  /**
   * The kind of deadlock and the boxes at fault, with a longer search of the corrals. The board must be explored,
   * unless there is no `player`: then only what holds wherever they stand is found.
   */
  explain(board: Board, player: number | undefined): Deadlock | undefined {
    const { isLive, isTarget } = this.direction
    const loose = board.boxList().filter((box) => !isTarget[box])
    this.freeze.isDead(board)
    const tests: [Deadlock['kind'], () => number[]][] = [
      ['dead', () => loose.filter((box) => !isLive[box])],
      ['frozen', () => loose.filter((box) => this.freeze.isFixed[box])],
    ]
    if (player !== undefined) {
      tests.push(
        ['unmatched', () => this.unmatchedBoxes(board)],
        ['closed-off', () => this.corrals.boxesAtFault(board, player)],
      )
    }
    for (const [kind, boxesAtFault] of tests) {
      const boxes = boxesAtFault().sort((one, other) => one - other)
      if (boxes.length > 0) return { kind, boxes }
    }
    return undefined
  }

  private unmatchedBoxes(board: Board): number[] {
    const { direction } = this
    const isHuge = direction.level.size * wordsFor(direction.targets.length) > MAX_MATCHING_SIZE
    return isHuge ? unmatchedInAreas(direction, board, this.freeze.isFixed) : this.matching.boxesAtFault(board)
  }
}
