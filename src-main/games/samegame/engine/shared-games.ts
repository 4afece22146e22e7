import { Notebook } from '../../lib/notebook'
import { Random } from '../../lib/random'
import type { Position } from '../rules'
import type { Playthrough } from './attempt'

const NO_PARENT = -(2 ** 31)
/** A move's column is stored above its row. */
const ROWS = 2 ** 15

export interface SharedGame {
  game: Playthrough
  /** That of the game which it improves. */
  parentScore?: number
}

/** The games that any thread, or an earlier search, has found from one position. */
export class SharedGames {
  private readonly notebook: Notebook
  /** A 64-bit hash of the position, since a notebook serves a whole play. */
  private readonly key: number[]

  constructor(notes: SharedArrayBuffer, { grid, points }: Position) {
    const hash = new Random(`${points} ${grid.cells}`)
    this.notebook = new Notebook(notes)
    this.key = [hash.uint32() | 0, hash.uint32() | 0]
  }

  write({ game: { moves, score, clears, main }, parentScore = NO_PARENT }: SharedGame): void {
    const cells = moves.map((move) => move.split(',').reduce((cell, part) => cell * ROWS + Number(part), 0))
    this.notebook.write([...this.key, parentScore, score, Number(clears), main, ...cells])
  }

  /** Those not read before, which include this thread's own. */
  *read(): Generator<SharedGame> {
    for (let note = this.notebook.read(); note; note = this.notebook.read()) {
      if (note[0] !== this.key[0] || note[1] !== this.key[1]) continue
      const [parentScore, score, clears, main, ...cells] = note.subarray(this.key.length)
      const moves = cells.map((cell) => `${Math.floor(cell / ROWS)},${cell % ROWS}`)
      const game = { moves, score, clears: clears === 1, main }
      yield parentScore === NO_PARENT ? { game } : { game, parentScore }
    }
  }
}
