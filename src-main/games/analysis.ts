import { InputError, quoted } from '@shared/errors'
import type { Analysis, Goal, Verdict } from '@shared/game'
import { listOf, msg } from '@shared/messages'
import type { Game } from './contract'

export const NO_ANALYSIS: Analysis = { verdict: 'unknown', line: [], proven: false }

/** The named goal, or the game's default. */
export function goalOf({ info }: Game, name?: string): Goal {
  const goal = name === undefined ? info.goals[0] : info.goals.find((candidate) => candidate.name === name)
  if (goal) return goal
  const known = listOf(
    'commas',
    info.goals.map((candidate) => candidate.name),
  )
  throw new InputError(msg('play.unknownGoal', { game: msg(info.title), goal: quoted(name ?? ''), known }))
}

/** The answer for a game that is over. With several players it is from the winner's side. */
export function finalAnalysis<State>(game: Game<State>, goal: Goal, state: State): Analysis {
  const { status, score } = game.outcome(state)
  const won = status === 'won'
  const value = { distance: won ? 0 : undefined, score: Number(score), advantage: won ? 1 : -1 }[goal.measure]
  return { verdict: won ? 'winnable' : 'lost', line: [], value, proven: true }
}

/** The better of two answers about one position, or the first if they tie. A verdict that either has is kept. */
export function betterAnalysis(goal: Goal, first: Analysis, second: Analysis): Analysis {
  if (first.value === second.value && first.tieBreak !== undefined && second.tieBreak !== undefined) {
    // A proof is about the value, so it holds for both lines.
    return { ...(second.tieBreak < first.tieBreak ? second : first), proven: first.proven || second.proven }
  }
  const [firstMerits, secondMerits] = [first, second].map((analysis) => merits(goal, analysis))
  const deciding = firstMerits.findIndex((merit, i) => merit !== secondMerits[i])
  const [better, worse] = secondMerits[deciding] > firstMerits[deciding] ? [second, first] : [first, second]
  const verdict: Verdict = better.verdict === 'unknown' ? worse.verdict : better.verdict
  return { ...better, verdict }
}

/** What answers are compared by, most important first. Higher is better. */
function merits(goal: Goal, { verdict, value, line, proven }: Analysis): number[] {
  const wins = Number(verdict === 'winnable' && !goal.valueOnly)
  // Two estimates of an advantage cannot be ranked: the higher may only be the shallower.
  if (goal.measure === 'advantage') return [wins, Number(proven), Number(line.length > 0)]
  const worth = value === undefined ? -Infinity : goal.measure === 'distance' ? -value : value
  return [wins, worth, Number(proven), Number(line.length > 0)]
}
