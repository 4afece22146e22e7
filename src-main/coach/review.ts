import type { Review, ReviewPoint } from '@shared/coach'
import type { Analysis, Goal, Move } from '@shared/game'
import { NO_ANALYSIS } from '../games/analysis'
import { Timeline } from '../session/timeline'
import { firstStep, type Analyser } from './analyser'
import { seatToCoach } from './rewind'

const MAX_POINTS = 200
const WHOLE_REVIEW_SECONDS = 20
const POINT_SECONDS = { least: 0.1, most: 0.6 }

/** A position of the line, with its analysis. */
export interface AnalysedPosition {
  ply: number
  effort: number
  seat?: number
  analysis: Analysis
}

interface ReviewOptions {
  goal: Goal
  signal: AbortSignal
  onProgress(review: Review): void
}

/**
 * Analyses the play's current line from its end to its start. Each position is given the line found after it, so its
 * value is never worse than that of the move played.
 */
export async function reviewLine(
  analyser: Analyser,
  live: Timeline,
  { goal, signal, onProgress }: ReviewOptions,
): Promise<Review> {
  // A copy, since the player may go on playing meanwhile.
  const timeline = new Timeline(live.game, { ...live.record }, [...live.history.steps])
  const { game, history, record } = timeline
  const plies = pliesToReview(timeline)
  const seconds = Math.min(POINT_SECONDS.most, Math.max(POINT_SECONDS.least, WHOLE_REVIEW_SECONDS / plies.length))
  const seatCount = record.setup.seats?.length ?? 1
  const review: Review = {
    tip: history.tip,
    seat: game.info.seats && seatToCoach(timeline),
    points: [],
    total: plies.length,
  }
  const later: AnalysedPosition[] = []

  for (const ply of plies.toReversed()) {
    const state = timeline.stateAt(ply)
    const [effort, seat] = [game.effort(state), game.turn?.(state)]
    const next = later.at(0)
    const played = history.line.slice(ply, next?.ply ?? ply)
    const known =
      next && !game.info.seats ? analysisThrough(goal, played, next.effort - effort, next.analysis) : NO_ANALYSIS
    const analysis = await analyser.analyse(timeline, ply, { goal, seconds, known, signal })
    if (signal.aborted) break

    const analysed = { ply, effort, seat, analysis }
    const { verdict, value, proven, line } = analysis
    const better = firstStep(timeline, ply, line)
    const same = next && sameBoard(timeline, game.apply(state, better), timeline.stateAt(next.ply))
    review.points.unshift({
      ply,
      effort,
      seat,
      verdict,
      proven,
      better,
      value: seat === review.seat ? value : seatCount === 2 && value !== undefined ? -value : undefined,
      ...(same ? { cost: 0, fatal: false } : costOfMove(goal, analysed, later, seatCount)),
    })
    later.unshift(analysed)
    onProgress(review)
  }
  return review
}

/** The position after each move that counts, or an even sample of them in a long game. */
function pliesToReview(timeline: Timeline): number[] {
  const total = timeline.game.effort(timeline.stateAt(timeline.history.line.length))
  const points = Math.min(total, MAX_POINTS)
  return Array.from({ length: points + 1 }, (_, i) => timeline.plyOfEffort(Math.round((i * total) / (points || 1))))
}

/** What is known of a position from the moves played in it and the answer for the position that they reach. */
function analysisThrough(goal: Goal, played: Move[], effort: number, { verdict, line, value }: Analysis): Analysis {
  if (value === undefined) return NO_ANALYSIS
  return {
    verdict: verdict === 'winnable' ? verdict : 'unknown',
    line: [...played, ...line],
    value: goal.measure === 'distance' ? value + effort : value,
    proven: false,
  }
}

/** What the play from `before` cost its mover. `later` holds the positions after it, nearest first. */
export function costOfMove(
  goal: Goal,
  before: AnalysedPosition,
  later: readonly AnalysedPosition[],
  seatCount: number,
): Pick<ReviewPoint, 'cost' | 'fatal'> {
  // With three or more seats, only the mover's own next turn says how they stand.
  const after = seatCount > 2 ? later.find(({ seat }) => seat === before.seat) : later.at(0)
  if (!after) return { cost: 0, fatal: false }
  const turnPassed = after.seat !== before.seat
  const fatal = before.analysis.verdict !== 'lost' && after.analysis.verdict === (turnPassed ? 'winnable' : 'lost')
  const [from, to] = [before.analysis.value, after.analysis.value]
  if (from === undefined || to === undefined) return { cost: 0, fatal }
  const cost = goal.measure === 'distance' ? to + after.effort - before.effort - from : from - (turnPassed ? -to : to)
  return { cost: Math.max(0, cost), fatal }
}

function sameBoard({ game }: Timeline, first: unknown, second: unknown): boolean {
  return Buffer.compare(game.grid(first).cells, game.grid(second).cells) === 0
}
