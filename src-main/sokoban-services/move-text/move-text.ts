import type { Replay } from '../../games/sokoban/formats/lurd'
import type { Jobs } from '../../jobs/jobs'
import { formatMoves, readLegalMoves, readPaste, readSolution } from './tasks'
import type { GivenMoves, MoveRange, Paste, PastedMoves } from './tasks'

/** Up to this many moves are read in a few milliseconds, which is sooner than a worker can start. */
const SHORT_TEXT = 50_000

/** Reads and writes moves as text: in a worker if there may be many, and otherwise, or without `jobs`, at once. */
export class MoveText {
  constructor(private readonly jobs?: Jobs) {}

  async readSolution(given: GivenMoves): Promise<Replay> {
    return this.workersFor(given)?.run('readSolution', given) ?? readSolution(given)
  }

  async readLegalMoves(given: GivenMoves): Promise<string> {
    return this.workersFor(given)?.run('readLegalMoves', given) ?? readLegalMoves(given)
  }

  async readPaste(paste: Paste): Promise<PastedMoves> {
    return this.workersFor(paste)?.run('readPaste', paste) ?? readPaste(paste)
  }

  async formatMoves(range: MoveRange): Promise<string> {
    return this.workersFor(range)?.run('formatMoves', range) ?? formatMoves(range)
  }

  /** With a digit, a few characters can stand for millions of moves. */
  private workersFor({ text }: GivenMoves): Jobs | undefined {
    return text.length > SHORT_TEXT || /\d/.test(text) ? this.jobs : undefined
  }
}
