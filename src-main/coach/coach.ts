import { EventEmitter } from 'node:events'
import type { Advice, Rewound, Suggestion } from '@shared/coach'
import type { Analysis, Goal, Move, Phase } from '@shared/game'
import type { Purpose } from '@shared/ipc/coach'
import { goalOf, NO_ANALYSIS } from '../games/analysis'
import type { Jobs } from '../jobs/jobs'
import { LatestTask } from '../jobs/latest-task'
import type { GameSession } from '../session/game-session'
import type { Sessions } from '../session/sessions'
import { Analyser, firstStep } from './analyser'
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
  progress: [session: GameSession, best: Analysis, positions: number]
  /** Solve has found a win; `moves` run from the start of the game. */
  winningLine: [session: GameSession, moves: Move[]]
}

/** Hint, Solve, winnability, Rewind and the computer's turn, for any game. */
export class Coach extends EventEmitter<CoachEvents> {
  readonly analyser: Analyser
  private readonly latest = new LatestTask()

  constructor(sessions: Sessions, jobs: Jobs) {
    super()
    this.analyser = new Analyser(jobs)
    sessions.on('update', () => this.stop('advice', 'computer'))
  }

  stop(...purposes: Purpose[]): void {
    for (const purpose of purposes) this.latest.cancel(purpose)
  }

  async hint(session: GameSession, goalName: string): Promise<Advice> {
    const { timeline, version } = session
    const { line, ...answer } = await this.findAdvice(session, goalName, 'hint')
    if (session.version !== version) return { ...answer, version }
    session.markHelped()
    const moves = firstStep(timeline, timeline.ply, line)
    return { ...answer, version, suggestion: moves.length > 0 ? preview(session, moves) : undefined }
  }

  async solve(session: GameSession, goalName: string): Promise<Advice> {
    const { timeline, version } = session
    const { line, ...answer } = await this.findAdvice(session, goalName, 'solve')
    if (session.version !== version) return { ...answer, version }
    session.markHelped()
    if (line.length === 0) return { ...answer, version }
    const suggestion = preview(session, firstStep(timeline, timeline.ply, line))
    // Against an opponent a line is only a forecast, so no more than its first move is shown.
    if (timeline.game.info.seats) return { ...answer, version, suggestion }
    session.setRedoLine(line, 'solver')
    if (answer.verdict === 'winnable') this.emit('winningLine', session, [...timeline.moves, ...line])
    return { ...answer, version: session.version, suggestion }
  }

  winnability(session: GameSession): Promise<Advice> {
    const { timeline, version } = session
    const goal = goalOf(timeline.game)
    // The indicator stays on from game to game, so it counts as help only once the player has made a move.
    if (!timeline.isAtStart && timeline.game.effort(timeline.state) > 0) session.markHelped()
    return this.latest.run('winnability', async (signal) => {
      const question = { goal, seconds: secondsFor('verdict', goal), verdictOnly: true, oneThread: true, signal }
      const { verdict, value, proven } = await this.analyser.analyse(timeline, timeline.ply, question)
      return { verdict, value, proven, version }
    })
  }

  rewind(session: GameSession): Promise<Rewound> {
    const { timeline, version } = session
    const goal = goalOf(timeline.game)
    return this.latest.run('advice', async (signal) => {
      const question = { goal, seconds: secondsFor('verdict', goal), verdictOnly: true, signal }
      const target = await lastWinnable(timeline, async (ply) =>
        signal.aborted ? 'unknown' : (await this.analyser.analyse(timeline, ply, question)).verdict,
      )
      const unmoved = { certain: false, effortUndone: 0, version }
      if (signal.aborted) return { ...unmoved, found: 'none' }
      session.markHelped()
      if (!target) return { ...unmoved, found: 'none', certain: true }
      if (target.ply === timeline.ply) return { ...unmoved, found: 'here', certain: target.certain }
      const effort = timeline.game.effort(timeline.state)
      session.seek(target.ply)
      const effortUndone = effort - timeline.game.effort(timeline.state)
      return { found: 'earlier', certain: target.certain, effortUndone, version: session.version }
    })
  }

  /** Plays the turn if it is a computer's, unless the session changes meanwhile. */
  moveComputer(session: GameSession): Promise<void> {
    const { timeline } = session
    return this.latest.run('computer', async (signal) => {
      const strength = timeline.seatToMove()?.strength
      if (!strength) return
      const question = { goal: goalOf(timeline.game), seconds: COMPUTER_SECONDS, strength, signal }
      const { line } = await this.analyser.analyse(timeline, timeline.ply, question)
      if (!signal.aborted) session.move(line.slice(0, 1), 'computer')
    })
  }

  async par({ timeline }: GameSession): Promise<number | undefined> {
    const question = { goal: goalOf(timeline.game), seconds: PAR_SECONDS, oneThread: true, known: NO_ANALYSIS }
    const { value, proven } = await this.analyser.analyse(timeline, 0, question)
    return proven ? value : undefined
  }

  private findAdvice(session: GameSession, goalName: string, kind: 'hint' | 'solve'): Promise<Analysis> {
    const { timeline } = session
    const goal = goalOf(timeline.game, goalName)
    const onProgress = (best: Analysis, positions: number): unknown => this.emit('progress', session, best, positions)
    return this.latest.run('advice', (signal) =>
      this.analyser.analyse(timeline, timeline.ply, { goal, seconds: secondsFor(kind, goal), signal, onProgress }),
    )
  }
}

export function preview({ timeline }: GameSession, moves: Move[]): Suggestion {
  const phases: Phase[] = []
  timeline.game.apply(timeline.state, moves, phases)
  return { moves, phases }
}

function secondsFor(kind: keyof typeof SECONDS, { measure, valueOnly }: Goal): number {
  return SECONDS[kind][measure === 'advantage' ? 'opponent' : valueOnly ? 'score' : 'win']
}
