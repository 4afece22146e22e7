import type { Analysis, Goal, Moves } from '@shared/game'
import { concatMoves } from '@shared/moves'
import { betterAnalysis, NO_ANALYSIS } from '../games/analysis'
import { Timeline } from '../session/timeline'

const MAX_LINES = 4

interface Line {
  timeline: Timeline
  /** From this ply on, no line is better. */
  provenFrom: number
}

/**
 * Whole games found from one board. A position that one of them passes through needs no search, and successive hints
 * follow the same line.
 */
export class KnownLines {
  private readonly linesByGoal = new Map<string, Line[]>()
  private readonly generated: Line[]

  constructor(private readonly timeline: Timeline) {
    const { solution } = timeline.record
    this.generated = solution ? [{ timeline: this.recordingOf(solution), provenFrom: Infinity }] : []
  }

  /** Keeps the answer for the position that `moves` lead to. */
  remember(goal: Goal, moves: Moves, { line, proven }: Analysis): void {
    const found = { timeline: this.recordingOf(concatMoves(moves, line)), provenFrom: proven ? moves.length : Infinity }
    const earlier = this.linesByGoal.get(goal.name) ?? []
    this.linesByGoal.set(goal.name, [found, ...earlier].slice(0, MAX_LINES))
  }

  /** The best that an engine's lines say of a position. */
  fromEngine(goal: Goal, state: unknown): Analysis {
    return bestContinuation(this.linesByGoal.get(goal.name) ?? [], goal, state)
  }

  /** What the generator's solution and the redo line say of a position. They can prove a win, but may be poor play. */
  fromOtherLines(goal: Goal, state: unknown): Analysis {
    return bestContinuation([...this.generated, { timeline: this.timeline, provenFrom: Infinity }], goal, state)
  }

  private recordingOf(moves: Moves): Timeline {
    const { id, setup } = this.timeline.record
    return new Timeline(this.timeline.game, { id, setup, tip: 1 }, [{ parent: 0, ply: 0, moves, source: 'solver' }])
  }
}

function bestContinuation(lines: Line[], goal: Goal, state: unknown): Analysis {
  return lines.reduce((best, line) => betterAnalysis(goal, best, continuation(line, goal, state)), NO_ANALYSIS)
}

function continuation({ timeline: known, provenFrom }: Line, goal: Goal, state: unknown): Analysis {
  const { game, history } = known
  const end = known.stateAt(history.line.length)
  const { status, score } = game.outcome(end)
  if (status === 'playing' || (status === 'lost' && goal.measure !== 'score')) return NO_ANALYSIS

  const ply = known.plyOfEffort(game.effort(state) + 1) - 1
  if (ply >= history.line.length) return NO_ANALYSIS
  const junction = known.stateAt(ply)
  const way =
    Buffer.compare(game.grid(state).cells, game.grid(junction).cells) === 0 ? [] : game.rejoin?.(state, junction)
  if (!way) return NO_ANALYSIS

  const scoreOf = (position: unknown): number => Number(game.outcome(position).score)
  return {
    verdict: status === 'won' ? 'winnable' : 'unknown',
    line: [...way, ...history.line.slice(ply)],
    value:
      goal.measure === 'score'
        ? scoreOf(state) + Number(score) - scoreOf(junction)
        : game.effort(end) - game.effort(state),
    proven: ply >= provenFrom,
  }
}
