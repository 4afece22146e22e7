import { EventEmitter } from 'node:events'
import type { Advice, Explanation, Hint, Rewound, Solved } from '@shared/coach'
import type { Analysis, Goal, Moves } from '@shared/game'
import type { Purpose } from '@shared/ipc/coach'
import { concatMoves } from '@shared/moves'
import { goalOf, NO_ANALYSIS } from '../games/analysis'
import type { Jobs } from '../jobs/jobs'
import { LatestTask } from '../jobs/latest-task'
import type { GameSession } from '../session/game-session'
import type { Sessions } from '../session/sessions'
import { Analyser, firstStep } from './analyser'
import { Explanations } from './explanations'
import { HintPlan } from './hint-plan'
import { positionAt } from './position'
import { preview } from './preview'
import { lastNotLost } from './rewind'

/**
 * Seconds for each kind of question. A search for a win ends when it has one, so it can be given long; one for a score
 * or against an opponent uses all that it gets.
 */
const SECONDS = {
  hint: { win: 15, score: 2, opponent: 1 },
  solve: { win: 120, score: 10, opponent: 3 },
  verdict: { win: 3, score: 3, opponent: 0.5 },
}
/** For shortening a win that is already known, such as a stored solution. */
const SHORTENING_SECONDS = 1
const COMPUTER_SECONDS = 0.8
const PAR_SECONDS = 30

interface CoachEvents {
  progress: [session: GameSession, best: Analysis, positions: number]
  /** Solve has found a win; `moves` run from the start of the game. */
  winningLine: [session: GameSession, moves: Moves]
}

/** Hint, Solve, winnability, Rewind and the computer's turn, for any game. */
export class Coach extends EventEmitter<CoachEvents> {
  readonly analyser: Analyser
  private readonly explanations: Explanations
  private readonly latest = new LatestTask()
  private readonly plans = new WeakMap<GameSession, HintPlan>()
  private dismissals = 0

  constructor(
    sessions: Sessions,
    private readonly jobs: Jobs,
  ) {
    super()
    this.analyser = new Analyser(jobs)
    this.explanations = new Explanations(jobs, this.analyser)
    sessions.on('update', (session, update) => {
      this.stop('advice', 'computer')
      // This may be another game or attempt, which counts its own hints.
      if ('header' in update || update.cause === 'seek') this.plans.delete(session)
    })
  }

  /** A stopped search gives its best answer so far. */
  stop(...purposes: Purpose[]): void {
    for (const purpose of purposes) this.latest.cancel(purpose)
  }

  dismiss(): void {
    this.dismissals++
    this.stop('advice', 'explanation')
  }

  /** The stage of the hint that follows the first `told`. */
  async hint(session: GameSession, goalName: string, { told = 0, despiteLoss = false } = {}): Promise<Hint> {
    const { timeline, version } = session
    const goal = goalOf(timeline.game, goalName)
    const isWanted = this.whileWanted(session)
    let plan = this.plans.get(session)
    if (!plan?.holdsIn(timeline, goal)) {
      const { line, ...answer } = (await this.findAdvice(session, goal, 'hint')).analysis
      if (!isWanted()) return { ...answer, version, stages: [] }
      const step = firstStep(timeline, timeline.ply, line)
      if (step.length === 0) {
        if (answer.verdict !== 'unknown') session.markHelped('winnability')
        return { ...answer, version, stages: [] }
      }
      const outline = await this.jobs.run('outlineHint', { ...positionAt(timeline, timeline.ply), line, step })
      if (!isWanted()) return { ...answer, version, stages: [] }
      plan = new HintPlan(goal, timeline.state, step, answer, outline)
      this.plans.set(session, plan)
    }
    return plan.reveal(session, told, despiteLoss)
  }

  async solve(session: GameSession, goalName: string): Promise<Solved> {
    const { timeline, version } = session
    const goal = goalOf(timeline.game, goalName)
    const isWanted = this.whileWanted(session)
    const { analysis, isStopped } = await this.findAdvice(session, goal, 'solve')
    const { line, ...answer } = analysis
    const unplayed = { ...answer, version, isStopped, plays: false }
    if (!isWanted()) return unplayed
    session.markHelped('solve')
    if (line.length === 0 || (answer.verdict === 'lost' && !goal.valueOnly)) return unplayed

    const suggestion = preview(session, firstStep(timeline, timeline.ply, line))
    // Against an opponent a line is only a forecast, so no more than its first move is shown.
    if (timeline.game.info.seats) return { ...unplayed, suggestion }
    const wins = answer.verdict === 'winnable'
    if (wins) this.emit('winningLine', session, concatMoves(timeline.history.line.upTo(timeline.ply), line))
    if (isStopped || !(wins || goal.valueOnly)) return { ...unplayed, suggestion }
    session.setRedoLine(line, 'solver')
    return { ...unplayed, version: session.version, suggestion, plays: true }
  }

  async explainLoss({ timeline }: GameSession, ply = timeline.ply): Promise<Explanation | undefined> {
    if (ply < timeline.ply || ply > timeline.history.line.length) return undefined
    return this.latest.run('explanation', (signal) => this.explanations.ofLoss(timeline, ply, signal))
  }

  explainLastMove({ timeline }: GameSession, goalName: string): Promise<Explanation | undefined> {
    const goal = goalOf(timeline.game, goalName)
    return this.latest.run('explanation', (signal) => this.explanations.ofLastStep(timeline, goal, signal))
  }

  winnability(session: GameSession): Promise<Advice> {
    const { timeline, version } = session
    const goal = goalOf(timeline.game)
    // The indicator stays on from game to game, so it counts as help only once the player has made a move.
    if (!timeline.isAtStart && timeline.game.effort(timeline.state) > 0) session.markHelped('winnability')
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
      const target = await lastNotLost(timeline, async (ply) =>
        signal.aborted ? 'unknown' : (await this.analyser.analyse(timeline, ply, question)).verdict,
      )
      const unmoved = { certain: false, effortUndone: 0, version }
      if (signal.aborted) return { ...unmoved, found: 'stopped' }
      session.markHelped('rewind')
      if (!target) return { ...unmoved, found: 'none' }
      if (target.ply === timeline.ply) return { ...unmoved, found: 'here', certain: target.certain }
      const effort = timeline.game.effort(timeline.state)
      session.seek(target.ply)
      const effortUndone = effort - timeline.game.effort(timeline.state)
      return {
        found: 'earlier',
        certain: target.certain,
        lostPly: target.lostPly,
        effortUndone,
        version: session.version,
      }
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

  /** Gives a test of whether the window still waits for an answer about the present position. */
  private whileWanted(session: GameSession): () => boolean {
    const [{ version }, { dismissals }] = [session, this]
    return () => session.version === version && this.dismissals === dismissals
  }

  private findAdvice(
    session: GameSession,
    goal: Goal,
    kind: 'hint' | 'solve',
  ): Promise<{ analysis: Analysis; isStopped: boolean }> {
    const { timeline } = session
    const question = {
      goal,
      seconds: secondsFor(kind, goal),
      secondsIfWinnable: goal.measure === 'distance' ? SHORTENING_SECONDS : undefined,
      onProgress: (best: Analysis, positions: number): unknown => this.emit('progress', session, best, positions),
    }
    return this.latest.run('advice', async (signal) => ({
      analysis: await this.analyser.analyse(timeline, timeline.ply, { ...question, signal }),
      isStopped: signal.aborted,
    }))
  }
}

function secondsFor(kind: keyof typeof SECONDS, { measure, valueOnly }: Goal): number {
  return SECONDS[kind][measure === 'advantage' ? 'opponent' : valueOnly ? 'score' : 'win']
}
