import type { Analysis, Goal, Move, Moves } from '@shared/game'
import { betterAnalysis, finalAnalysis, NO_ANALYSIS } from '../games/analysis'
import { runAnalysis, type AnalysisOptions } from '../jobs/analysis'
import { CORES, type Jobs } from '../jobs/jobs'
import { splitByEffort, type Timeline } from '../session/timeline'
import { KnownLines } from './known-lines'

export interface AnalysisQuestion extends AnalysisOptions {
  goal: Goal
  seconds: number
  /** A verdict will do, however poor the line that proves it. */
  verdictOnly?: boolean
  /** Leaves the other cores free. */
  oneThread?: boolean
  strength?: number
  /** What is already known of the position. Giving it, even empty, asks for a search that may do better. */
  known?: Analysis
}

/** Analyses positions of a play's current line, from the lines already known where it can, and else by search. */
export class Analyser {
  private readonly linesOfTimeline = new WeakMap<Timeline, KnownLines>()

  constructor(private readonly jobs: Jobs) {}

  async analyse(timeline: Timeline, ply: number, question: AnalysisQuestion): Promise<Analysis> {
    const { game, record, history } = timeline
    const { goal, seconds, verdictOnly, oneThread, strength, signal, onProgress } = question
    const state = timeline.stateAt(ply)
    if (game.outcome(state).status !== 'playing') return finalAnalysis(game, goal, state)

    // A line proves nothing when an opponent may leave it.
    const lines = game.info.seats ? undefined : this.linesOf(timeline)
    const found = lines?.fromEngine(goal, state) ?? NO_ANALYSIS
    if (found.verdict === 'winnable' && !goal.valueOnly && !question.known) return found
    const known = [lines?.fromOtherLines(goal, state), question.known].reduce<Analysis>(
      (best, other) => betterAnalysis(goal, best, other ?? NO_ANALYSIS),
      found,
    )
    if (known.verdict === 'winnable' && verdictOnly) return known

    const moves = history.line.upTo(ply)
    const request = { goal: goal.name, strength, known: known.line.length > 0 ? known.line : undefined }
    const searched = await runAnalysis(
      this.jobs,
      { game: record.game, id: record.id, setup: record.setup, moves, request },
      { seconds, threads: oneThread || game.info.seats ? 1 : CORES },
      { signal, onProgress },
    )
    const best = betterAnalysis(goal, searched, known)
    if (best.line.length > 0) lines?.remember(goal, moves, best)
    return best
  }

  /** The best that the lines already found say of a position, with no search. */
  known(timeline: Timeline, ply: number, goal: Goal): Analysis {
    if (timeline.game.info.seats) return NO_ANALYSIS
    const [lines, state] = [this.linesOf(timeline), timeline.stateAt(ply)]
    return betterAnalysis(goal, lines.fromEngine(goal, state), lines.fromOtherLines(goal, state))
  }

  /** Keeps a line that another search has found from the position that `moves` lead to. */
  remember(timeline: Timeline, goal: Goal, moves: Moves, found: Analysis): void {
    if (!timeline.game.info.seats) this.linesOf(timeline).remember(goal, moves, found)
  }

  private linesOf(timeline: Timeline): KnownLines {
    const lines = this.linesOfTimeline.get(timeline) ?? new KnownLines(timeline)
    this.linesOfTimeline.set(timeline, lines)
    return lines
  }
}

/** A line as far as its first move that counts. */
export function firstStep(timeline: Timeline, ply: number, line: readonly Move[]): Move[] {
  const [step = []] = splitByEffort(timeline.game, timeline.stateAt(ply), line)
  return step
}
