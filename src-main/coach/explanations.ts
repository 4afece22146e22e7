import type { Explanation } from '@shared/coach'
import type { Analysis, Goal } from '@shared/game'
import { LONG_RUN } from '@shared/moves'
import { NO_ANALYSIS } from '../games/analysis'
import type { Jobs } from '../jobs/jobs'
import { unlessEndedByCancel } from '../jobs/latest-task'
import type { Timeline } from '../session/timeline'
import type { Analyser } from './analyser'
import { positionAt } from './position'
import { phasesOf } from './preview'

const LOSS_SECONDS = 5
/** For each of the two searches that judge a step, and for the search for its reason. */
const STEP_SECONDS = 0.4

/** Asks a game's engine why, and prepares its answer for the board. A cancelled question gets no answer. */
export class Explanations {
  constructor(
    private readonly jobs: Jobs,
    private readonly analyser: Analyser,
  ) {}

  /** The position at `ply`, which is the current one or a later one, must be proven lost. */
  async ofLoss(timeline: Timeline, ply: number, signal: AbortSignal): Promise<Explanation | undefined> {
    const { game, history, state } = timeline
    const lost = timeline.stateAt(ply)
    if (game.outcome(lost).status !== 'playing') return undefined
    const leadUp = phasesOf(game, state, history.line.slice(timeline.ply, ply))
    const grid = ply === timeline.ply ? undefined : game.grid(lost)
    const notes = this.analyser.notesOf(timeline)
    const job = this.jobs.run('explainLoss', { ...positionAt(timeline, ply), seconds: LOSS_SECONDS, notes }, { signal })
    const reason = await unlessEndedByCancel(job, signal)
    if (!reason || signal.aborted) return undefined
    const phases = phasesOf(game, lost, reason.demonstration ?? [])
    return { reason, leadUp, grid, phases, playsAtOnce: leadUp.length + phases.length > 0 }
  }

  /** What the last move that a person made did. */
  async ofLastStep(timeline: Timeline, goal: Goal, signal: AbortSignal): Promise<Explanation | undefined> {
    const { game, history, ply: present } = timeline
    const end = endOfPersonsStep(timeline)
    if (end === 0) return undefined
    const start = timeline.plyOfEffort(game.effort(timeline.stateAt(end)) - 1)
    if (end - start > LONG_RUN) return undefined
    const [position, state, moves] = [
      positionAt(timeline, start),
      timeline.stateAt(start),
      history.line.slice(start, end),
    ]

    const question = { goal, seconds: STEP_SECONDS, known: NO_ANALYSIS, oneThread: true, signal }
    const analyse = (ply: number): Promise<Analysis> => this.analyser.analyse(timeline, ply, question)
    const after = await analyse(end)
    const before = signal.aborted ? undefined : await analyse(start)
    if (!before || signal.aborted) return undefined
    const step = { moves, goal: goal.name, before, after }
    const notes = this.analyser.notesOf(timeline)
    const job = this.jobs.run('explainStep', { ...position, step, seconds: STEP_SECONDS, notes }, { signal })
    const reason = await unlessEndedByCancel(job, signal)
    if (!reason || signal.aborted) return undefined

    // A reply is shown from the position that it answers.
    const { demonstration = [] } = reason
    const hasReply = demonstration.length > 0
    const shown = hasReply ? game.apply(state, moves) : state
    return {
      reason,
      leadUp: [],
      grid: game.grid(shown),
      phases: phasesOf(game, shown, hasReply ? demonstration : moves),
      // Once the computer has made its own reply, another would only confuse.
      playsAtOnce: hasReply && end === present,
    }
  }
}

/** The ply after the last move that counts and was not a computer's; 0 if there is none. */
function endOfPersonsStep(timeline: Timeline): number {
  let ply = timeline.plyOfEffort(timeline.game.effort(timeline.state))
  while (ply > 0 && timeline.seatToMove(timeline.stateAt(ply - 1))?.strength) ply--
  return ply
}
