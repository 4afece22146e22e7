import type { Candidate } from '@shared/coach'
import type { Analysis, Goal, Move, Verdict } from '@shared/game'
import { betterAnalysis, finalAnalysis, goalOf, NO_ANALYSIS } from './analysis'
import type { AnalysisRequest, Engine, Game, ReportGrades, Search } from './contract'
import { sliceOf } from './lib/time-slice'

/** The first round takes about this share of the time, so that every step has a grade early. */
const FIRST_ROUND_SHARE = 0.02
const ROUND_GROWTH = 3
const VERDICT_RANKS: Record<Verdict, number> = { winnable: 0, unknown: 1, lost: 2 }

/** Grades steps by analysing the position after each, in rounds of growing length. */
export function gradeByAnalysis<State>(
  { game, engine, state }: { game: Game<State>; engine: Engine<State>; state: State },
  steps: Move[][],
  request: AnalysisRequest,
  search: Search,
  report: ReportGrades,
): Candidate[] {
  const goal = goalOf(game, request.goal)
  const answers = steps.map((step) => {
    const after = game.apply(state, step)
    return game.outcome(after).status === 'playing' ? NO_ANALYSIS : finalAnalysis(game, goal, after)
  })
  const candidates = steps.map((step, index) => candidateOf(game, goal, state, step, answers[index]))
  const silent = { ...search, improve: () => {}, progress: () => {} }

  let open = [...steps.keys()]
  for (let share = FIRST_ROUND_SHARE; open.length > 0 && !search.shouldStop(); share *= ROUND_GROWTH) {
    open = open.filter((index) => !isSettled(goal, answers[index]))
    for (const index of open) {
      if (search.shouldStop()) break
      const { line } = answers[index]
      const question = { goal: goal.name, known: line.length > 0 ? line : undefined }
      const answer = engine.analyse(game.apply(state, steps[index]), question, sliceOf(silent, share / open.length))
      answers[index] = betterAnalysis(goal, answer, answers[index])
      candidates[index] = candidateOf(game, goal, state, steps[index], answers[index])
      report(candidates)
    }
  }
  return candidates
}

/** Turns the analysis of the position after a step into what it means for the player who makes the step. */
export function candidateOf<State>(
  game: Game<State>,
  goal: Goal,
  state: State,
  step: Move[],
  answer: Analysis,
): Candidate {
  const { verdict, value, proven } = answer
  const line = [...step, ...answer.line]
  const after = game.apply(state, step)
  if (game.turn?.(after) !== game.turn?.(state)) {
    const { score } = game.outcome(after)
    // Among three or more, only the next player's win says how the mover stands.
    if (Array.isArray(score) && score.length > 2 && verdict !== 'winnable') return { ...NO_ANALYSIS, step, line }
    const opposite = ({ winnable: 'lost', lost: 'winnable', unknown: 'unknown' } as const)[verdict]
    return { step, line, verdict: opposite, value: value === undefined ? undefined : -value, proven }
  }
  const spent = goal.measure === 'distance' ? (goal.countsEveryMove ? step.length : 1) : 0
  return { step, line, verdict, value: value === undefined ? undefined : value + spent, proven }
}

/** Best first. */
export function rankCandidates(goal: Goal, candidates: readonly Candidate[]): Candidate[] {
  const rank = ({ verdict }: Candidate): number => (goal.valueOnly ? 0 : VERDICT_RANKS[verdict])
  const worth = ({ value }: Candidate): number =>
    value === undefined ? -Number.MAX_VALUE : goal.measure === 'distance' ? -value : value
  return candidates.toSorted((one, other) => rank(one) - rank(other) || worth(other) - worth(one))
}

/** Where only the verdict matters, a longer search has nothing to add to one. */
function isSettled(goal: Goal, { verdict, proven }: Analysis): boolean {
  return proven || (verdict !== 'unknown' && !goal.valueOnly)
}
