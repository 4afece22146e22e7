import { EventEmitter } from 'node:events'
import type { Advice, Review, Rewound, Suggestion } from '@shared/coach'
import type { Analysis, Goal, Move, Phase } from '@shared/game'
import type { Purpose } from '@shared/ipc/coach'
import { goalOf, NO_ANALYSIS } from '../games/analysis'
import type { Jobs } from '../jobs/jobs'
import { Newest } from '../jobs/latest-task'
import type { Table } from '../session/game-session'
import type { Tables } from '../session/sessions'
import { Adviser, firstStep } from './adviser'
import { reviewLine } from './review'
import { lastWinnable } from './rewind'

/**
 * Seconds for each kind of question. A search for a win ends when it has one, so it can be given long; one for a score
 * or against an opponent uses all that it gets.
 */
const SECONDS = {
  hint: { win: 15, score: 2, opponent: 1 },
  solve: { win: 120, score: 10, opponent: 3 },
  verdict: { win: 3, score: 3, opponent: 0.5 },
}
const COMPUTER_SECONDS = 0.8
const PAR_SECONDS = 30

interface CoachEvents {
  progress: [table: Table, best: Analysis, positions: number]
  reviewProgress: [table: Table, review: Review]
  /** Solve has found a win; `moves` run from the start of the game. */
  winningLine: [table: Table, moves: Move[]]
}

/** Hint, Solve, the light, Rewind, Review and the computer's turn, for any game. */
export class Coach extends EventEmitter<CoachEvents> {
  private readonly adviser: Adviser
  private readonly newest = new Newest()

  constructor(tables: Tables, jobs: Jobs) {
    super()
    this.adviser = new Adviser(jobs)
    tables.on('update', () => this.stop('advice', 'computer'))
  }

  stop(...purposes: Purpose[]): void {
    for (const purpose of purposes) this.newest.cancel(purpose)
  }

  async hint(table: Table, goalName: string): Promise<Advice> {
    const { play, version } = table
    const { line, ...answer } = await this.consult(table, goalName, 'hint')
    if (table.version !== version) return { ...answer, version }
    table.markHelped()
    const moves = firstStep(play, play.ply, line)
    return { ...answer, version, suggestion: moves.length > 0 ? preview(table, moves) : undefined }
  }

  async solve(table: Table, goalName: string): Promise<Advice> {
    const { play, version } = table
    const { line, ...answer } = await this.consult(table, goalName, 'solve')
    if (table.version !== version) return { ...answer, version }
    table.markHelped()
    if (line.length === 0) return { ...answer, version }
    const suggestion = preview(table, firstStep(play, play.ply, line))
    // Against an opponent a line is only a forecast, so no more than its first move is shown.
    if (play.game.info.seats) return { ...answer, version, suggestion }
    table.lay(line, 'solver')
    if (answer.verdict === 'winnable') this.emit('winningLine', table, [...play.moves, ...line])
    return { ...answer, version: table.version, suggestion }
  }

  light(table: Table): Promise<Advice> {
    const { play, version } = table
    const goal = goalOf(play.game)
    // The light stays on from game to game, and helps only once it judges a move of the player's.
    if (!play.isAtStart && play.game.effort(play.state) > 0) table.markHelped()
    return this.newest.run('light', async (signal) => {
      const question = { goal, seconds: secondsFor('verdict', goal), verdictOnly: true, modest: true, signal }
      const { verdict, value, proven } = await this.adviser.advise(play, play.ply, question)
      return { verdict, value, proven, version }
    })
  }

  rewind(table: Table): Promise<Rewound> {
    const { play, version } = table
    const goal = goalOf(play.game)
    return this.newest.run('advice', async (signal) => {
      const question = { goal, seconds: secondsFor('verdict', goal), verdictOnly: true, signal }
      const foothold = await lastWinnable(play, async (ply) =>
        signal.aborted ? 'unknown' : (await this.adviser.advise(play, ply, question)).verdict,
      )
      const unmoved = { certain: false, effortUndone: 0, version }
      if (signal.aborted) return { ...unmoved, found: 'none' }
      table.markHelped()
      if (!foothold) return { ...unmoved, found: 'none', certain: true }
      if (foothold.ply === play.ply) return { ...unmoved, found: 'here', certain: foothold.certain }
      const effort = play.game.effort(play.state)
      table.seek(foothold.ply)
      const effortUndone = effort - play.game.effort(play.state)
      return { found: 'earlier', certain: foothold.certain, effortUndone, version: table.version }
    })
  }

  review(table: Table, goalName: string): Promise<Review> {
    const goal = goalOf(table.play.game, goalName)
    table.markHelped()
    return this.newest.run('review', (signal) =>
      reviewLine(this.adviser, table.play, {
        goal,
        signal,
        onProgress: (review) => this.emit('reviewProgress', table, review),
      }),
    )
  }

  /** Plays the turn if it is a computer's, unless the table changes meanwhile. */
  moveComputer(table: Table): Promise<void> {
    const { play } = table
    return this.newest.run('computer', async (signal) => {
      const strength = play.seatToMove()?.strength
      if (!strength) return
      const question = { goal: goalOf(play.game), seconds: COMPUTER_SECONDS, strength, signal }
      const { line } = await this.adviser.advise(play, play.ply, question)
      if (!signal.aborted) table.move(line.slice(0, 1), 'computer')
    })
  }

  async par({ play }: Table): Promise<number | undefined> {
    const question = { goal: goalOf(play.game), seconds: PAR_SECONDS, modest: true, known: NO_ANALYSIS }
    const { value, proven } = await this.adviser.advise(play, 0, question)
    return proven ? value : undefined
  }

  private consult(table: Table, goalName: string, kind: 'hint' | 'solve'): Promise<Analysis> {
    const { play } = table
    const goal = goalOf(play.game, goalName)
    const onProgress = (best: Analysis, positions: number): unknown => this.emit('progress', table, best, positions)
    return this.newest.run('advice', (signal) =>
      this.adviser.advise(play, play.ply, { goal, seconds: secondsFor(kind, goal), signal, onProgress }),
    )
  }
}

export function preview({ play }: Table, moves: Move[]): Suggestion {
  const phases: Phase[] = []
  play.game.apply(play.state, moves, phases)
  return { moves, phases }
}

function secondsFor(kind: keyof typeof SECONDS, { measure, valueOnly }: Goal): number {
  return SECONDS[kind][measure === 'advantage' ? 'opponent' : valueOnly ? 'score' : 'win']
}
