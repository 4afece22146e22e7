import type { Turn } from '@shared/games/gripple/board'
import type { EngineContext } from '../contract'
import type { Random } from '../lib/random'
import { BoardClasses } from './board-classes'
import { type PackedBoard, rotated, turned, TURNS, WON_BOARD } from './packed'

const TABLE_NAME = 'gripple-distances-1'
const UNREACHED = 0xff

/**
 * Breadth first from the won board: every turn can be reversed, so the distance from it is the distance to it. A
 * board has the same distance as its three rotations, so only one of the four is explored.
 */
function buildTable(classes: BoardClasses): Uint8Array {
  const table = new Uint8Array(classes.count).fill(UNREACHED)
  const queue = new Int32Array(classes.count)
  table[classes.classOf(WON_BOARD)] = 0
  queue[0] = WON_BOARD
  for (let head = 0, tail = 1; head < tail; head++) {
    const board = queue[head]
    const distance = table[classes.classOf(board)] + 1
    for (let turn = 0; turn < TURNS.length; turn++) {
      let next = turned(board, TURNS[turn])
      if (table[classes.classOf(next)] !== UNREACHED) continue
      queue[tail++] = next
      for (let quarter = 0; quarter < 4; quarter++, next = rotated(next)) table[classes.classOf(next)] = distance
    }
  }
  return table
}

/** How many turns every board is from won. */
export class Distances {
  private readonly classes = new BoardClasses()
  private readonly table: Uint8Array

  constructor(context: EngineContext) {
    this.table = context.table(TABLE_NAME, () => buildTable(this.classes))
  }

  shortestSolution(start: PackedBoard): Turn[] {
    const solution: Turn[] = []
    let board = start
    for (let left = this.of(start); left > 0; left--) {
      const turn = TURNS.find((candidate) => this.of(turned(board, candidate)) === left - 1)
      if (!turn) throw new Error(`The table ${TABLE_NAME} is damaged.`)
      solution.push(turn)
      board = turned(board, turn)
    }
    return solution
  }

  /** A board from one of the classes at `distance`, each as likely as the next. */
  pick(distance: number, random: Random): PackedBoard {
    const { table } = this
    let count = 0
    for (let boardClass = 0; boardClass < table.length; boardClass++) if (table[boardClass] === distance) count++
    let chosen = -1
    for (let left = random.below(count); left >= 0;) if (table[++chosen] === distance) left--
    return this.classes.boardOf(chosen)
  }

  private of(board: PackedBoard): number {
    return this.table[this.classes.classOf(board)]
  }
}
