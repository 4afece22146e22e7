import type { Analysis, Goal, Move, Moves } from '@shared/game'
import { joinMoves, toMoveArray } from '@shared/moves'
import { betterAnalysis, NO_ANALYSIS } from '../games/analysis'
import type { Game } from '../games/contract'
import { splitByEffort, type Timeline } from '../session/timeline'
import { forEachWithPauses } from '../session/with-pauses'

/** A longer line would hold up the thread whenever it was copied or sent. */
export const MAX_LINE_MOVES = 20_000
/** Lines are replayed for each question, so only the latest are kept, within these limits. */
const MAX_FOUND = { lines: 32, steps: 5000, leastLines: 4 }
/** How many of the moves that led to a line are kept with it, for a player who undoes them. */
const MAX_LEAD_UP = 300

/** A line to the end of a game. */
interface KnownLine {
  start: unknown
  steps: Move[][]
  /** If an engine found it: for which goal, from which step on, and whether no line is better from there. */
  found?: { goal: string; from: number; proven: boolean }
}

/** A position, and the last few moves that led to it. */
export interface LeadUp {
  start: unknown
  moves: Move[]
}

export interface KnownAnswers {
  /** From the lines that an engine found for this goal. */
  fromEngine: Analysis
  /** From every line. Some can prove a win, but may be poor play. */
  best: Analysis
}

/**
 * The games known from one board: the engine's, the generator's and stored solutions. A position that one of them passes
 * through, after however many moves, needs no search, and successive hints follow the same line.
 */
export class KnownLines {
  private found: KnownLine[] = []
  private readonly solutions = new Map<string, KnownLine>()

  constructor(
    private readonly game: Game,
    private readonly start: unknown,
  ) {}

  async remember(goal: Goal, { start, moves }: LeadUp, { line, proven }: Analysis): Promise<void> {
    if (line.length === 0 || line.length > MAX_LINE_MOVES) return
    const from = this.game.effort(this.game.apply(start, moves)) - this.game.effort(start)
    const latest = { ...(await this.lineOf(start, [...moves, ...line])), found: { goal: goal.name, from, proven } }
    let steps = 0
    this.found = [latest, ...this.found].filter((kept, index) => {
      steps += kept.steps.length
      return index < MAX_FOUND.leastLines || (index < MAX_FOUND.lines && steps <= MAX_FOUND.steps)
    })
  }

  /** `solutions` run from the start of the game. */
  async answer(goal: Goal, state: unknown, solutions: Moves[]): Promise<KnownAnswers> {
    const lines = [...this.found]
    for (const moves of solutions) if (moves.length <= MAX_LINE_MOVES) lines.push(await this.solutionLine(moves))

    let [fromEngine, best] = [NO_ANALYSIS, NO_ANALYSIS]
    await forEachWithPauses(this.continuations(lines, goal, state), (next) => {
      if (!next) return
      best = betterAnalysis(goal, best, next.analysis)
      if (next.isEngines) fromEngine = betterAnalysis(goal, fromEngine, next.analysis)
    })
    return { fromEngine, best: betterAnalysis(goal, fromEngine, best) }
  }

  /** Yields at every step, so that the caller can pause. */
  private *continuations(
    lines: KnownLine[],
    goal: Goal,
    state: unknown,
  ): Generator<{ analysis: Analysis; isEngines: boolean } | undefined> {
    for (const { start, steps, found } of lines) {
      let reached = start
      let last: { index: number; moves: Move[]; junction: unknown } | undefined
      for (const [index, step] of steps.entries()) {
        const moves = sameStepFrom(this.game, state, reached, step)
        if (moves) last = { index, moves, junction: reached }
        reached = this.game.apply(reached, step)
        yield
      }
      if (!last) continue
      const isEngines = found?.goal === goal.name && last.index >= found.from
      const line = [...last.moves, ...steps.slice(last.index + 1).flat()]
      const analysis = analysisOfEnding(this.game, goal, { state, junction: last.junction, end: reached }, line)
      yield { analysis: { ...analysis, proven: isEngines && found.proven && analysis.line.length > 0 }, isEngines }
    }
  }

  private async solutionLine(moves: Moves): Promise<KnownLine> {
    const text = joinMoves(moves)
    const line = this.solutions.get(text) ?? (await this.lineOf(this.start, toMoveArray(moves)))
    this.solutions.set(text, line)
    return line
  }

  private async lineOf(start: unknown, moves: readonly Move[]): Promise<KnownLine> {
    const steps: Move[][] = []
    await forEachWithPauses(splitByEffort(this.game, start, moves), (step) => steps.push(step))
    return { start, steps }
  }
}

export function leadUpTo(timeline: Timeline, ply: number): LeadUp {
  const from = Math.max(0, ply - MAX_LEAD_UP)
  return { start: timeline.stateAt(from), moves: timeline.history.line.slice(from, ply) }
}

/** What the moves after `ply` say of its position. If they are very many, only their verdict is given. */
export function analysisOfRedoLine(timeline: Timeline, ply: number, goal: Goal): Analysis {
  const { game, history } = timeline
  const [state, end] = [timeline.stateAt(ply), timeline.stateAt(history.line.length)]
  if (history.line.length - ply <= MAX_LINE_MOVES) {
    return analysisOfEnding(game, goal, { state, junction: state, end }, history.line.slice(ply))
  }
  return { ...NO_ANALYSIS, verdict: game.outcome(end).status === 'won' ? 'winnable' : 'unknown' }
}

/** A step that is known from `origin`, as it is made from `state`, if the two differ only by moves that do not count. */
export function sameStepFrom(game: Game, state: unknown, origin: unknown, step: Move[]): Move[] | undefined {
  const way = game.rejoin?.(state, origin) && game.rejoin(state, game.apply(origin, step.slice(0, -1)))
  if (way) return [...way, ...step.slice(-1)]
  return Buffer.compare(game.grid(state).cells, game.grid(origin).cells) === 0 ? step : undefined
}

/** `line` takes `state` as far as a known line takes `junction`, which has the same board: to `end`. */
function analysisOfEnding(
  game: Game,
  goal: Goal,
  { state, junction, end }: Record<'state' | 'junction' | 'end', unknown>,
  line: Move[],
): Analysis {
  const { status } = game.outcome(end)
  if (status === 'playing' || (status === 'lost' && goal.measure !== 'score')) return NO_ANALYSIS
  const scoreOf = (position: unknown): number => Number(game.outcome(position).score)
  const value =
    goal.measure === 'score'
      ? scoreOf(state) + scoreOf(end) - scoreOf(junction)
      : game.effort(end) - game.effort(junction)
  return { verdict: status === 'won' ? 'winnable' : 'unknown', line, value, proven: false }
}
