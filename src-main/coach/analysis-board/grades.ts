import type { Analysis, Goal } from '@shared/game'
import type { Grade } from '@shared/grades'

/** What a step may cost and still have each grade: a share of the best value, or of the whole chance of winning. */
const MOST_COST = { good: 0.05, inaccurate: 0.12 }
/** A point or two off a very low score is no mistake. */
const LEAST_SCORE_SCALE = 20

/** How a step compares with the best one found. */
export function gradeOf(goal: Goal, step: Analysis, best: Analysis): Grade {
  const hasOpponent = goal.measure === 'advantage'
  const aimsAtWin = !goal.valueOnly && !hasOpponent
  if (step.verdict === 'lost' && !goal.valueOnly) return 'lost'
  if (aimsAtWin && step.verdict === 'unknown') return 'unknown'
  if (step.value === undefined || best.value === undefined) return aimsAtWin ? 'good' : 'unknown'

  const cost = goal.measure === 'distance' ? step.value - best.value : best.value - step.value
  if (cost <= 0) return 'best'
  // The step wins, and a longer search might find it as good as any.
  if (step.verdict === 'winnable' && !goal.valueOnly && (hasOpponent || !isCostProven(goal, step))) return 'good'
  if (goal.measure === 'distance' && cost === 1) return 'inaccurate'
  const scale = { distance: best.value, score: Math.max(Math.abs(best.value), LEAST_SCORE_SCALE), advantage: 2 }
  const share = cost / scale[goal.measure]
  return share <= MOST_COST.good ? 'good' : share <= MOST_COST.inaccurate ? 'inaccurate' : 'mistake'
}

/** Whether a longer search could not change the step's grade. */
export function isFinal(goal: Goal, { verdict, proven }: Analysis): boolean {
  return proven || (verdict === 'lost' && !goal.valueOnly)
}

/** A search for a win proves its verdict, and says nothing of how high a score could go. */
function isCostProven(goal: Goal, { proven }: Analysis): boolean {
  return proven && goal.measure === 'distance'
}
