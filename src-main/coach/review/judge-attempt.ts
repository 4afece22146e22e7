import type { Analysis, Goal, Move } from '@shared/game'
import { toMoveArray } from '@shared/moves'
import type { AttemptResult } from '@shared/review'
import { finalAnalysis, goalOf } from '../../games/analysis'
import type { Game } from '../../games/contract'
import { runAnalysis } from '../../jobs/analysis'
import { CORES, type Jobs } from '../../jobs/jobs'
import { positionOf } from '../../jobs/tasks/position'
import { splitByEffort } from '../../session/timeline'
import { judge, recommendsLine, standingThrough, type Standing } from './judgement'
import type { Mistake } from './mistake'
import { isSamePosition } from './same-position'
import { findStepReason, type StepReason } from './step-reason'

/** A search for a win ends when it has one. Any other uses all that it gets. */
const SECONDS = { win: 5, value: 1 }

/** With `fatal`, any step that still wins is good. */
export type Problem = Pick<Mistake, 'position' | 'goal' | 'best'> & Partial<Pick<Mistake, 'fatal'>>

export interface JudgedAttempt {
  result: AttemptResult
  /** Why it is worse. */
  reason?: StepReason
}

/** Whether a legal step is as good as the best. With one player it may be several steps. */
export async function judgeAttempt(
  jobs: Jobs,
  problem: Problem,
  step: Move[],
  signal?: AbortSignal,
): Promise<JudgedAttempt> {
  const { position, best } = problem
  const { game, state } = positionOf(position)
  const goal = goalOf(game, problem.goal)
  const reached = game.apply(state, step)
  const [bestStep] = splitByEffort(game, state, best.line)
  if (recommendsLine(goal, best) && isSamePosition(game, reached, game.apply(state, bestStep)))
    return { result: 'good' }
  if (isSamePosition(game, reached, state)) return { result: 'worse' }

  async function analyse(moves: Move[]): Promise<Analysis> {
    const later = game.apply(state, moves)
    if (game.outcome(later).status !== 'playing') return finalAnalysis(game, goal, later)
    const seconds = goal.valueOnly || game.info.seats ? SECONDS.value : SECONDS.win
    const question = { ...position, moves: [...toMoveArray(position.moves), ...moves], request: { goal: goal.name } }
    return runAnalysis(jobs, question, { seconds, threads: CORES }, { signal })
  }

  const after = await analyse(step)
  const seatCount = position.setup.seats?.length ?? 1
  const standing =
    seatCount > 2
      ? await standingAtNextTurn(game, goal, state, step, after, analyse)
      : standingThrough(goal, after, game.effort(reached) - game.effort(state), turnHasPassed(game, state, reached))
  const result = signal?.aborted ? 'unknown' : resultOf(goal, problem, standing)
  if (result !== 'worse') return { result }
  const judged = { moves: step, goal: goal.name, before: best, after }
  return { result, reason: await findStepReason(jobs, position, judged, signal) }
}

function resultOf(goal: Goal, { best, fatal }: Problem, standing: Standing): AttemptResult {
  if (!goal.valueOnly && best.verdict !== 'lost') {
    if (standing.verdict === 'lost') return 'worse'
    if (standing.verdict === 'winnable' && (fatal || best.verdict === 'unknown')) return 'good'
  }
  const judgement = judge(goal, best, standing)
  if (!judgement) return 'unknown'
  return judgement.cost > 0 ? 'worse' : 'good'
}

function turnHasPassed(game: Game, before: unknown, after: unknown): boolean {
  return game.turn?.(before) !== game.turn?.(after)
}

/** With three or more seats, only the mover's own next turn says how they stand, so the others' replies are played. */
async function standingAtNextTurn(
  game: Game,
  goal: Goal,
  state: unknown,
  step: Move[],
  after: Analysis,
  analyse: (moves: Move[]) => Promise<Analysis>,
): Promise<Standing> {
  const seatsMoved = new Set<number | undefined>()
  for (let [moves, analysis] = [step, after]; ; analysis = await analyse(moves)) {
    const later = game.apply(state, moves)
    const isOver = game.outcome(later).status !== 'playing'
    if (!turnHasPassed(game, state, later) || isOver) {
      const standing = standingThrough(goal, analysis, 0, turnHasPassed(game, state, later))
      // Other replies might have been better, so this is an estimate.
      return moves === step ? standing : { verdict: 'unknown', value: standing.value, proven: false }
    }
    const turn = game.turn?.(later)
    // A seat's second turn means that the mover is out.
    if (seatsMoved.has(turn)) return { verdict: 'unknown', value: -1, proven: false }
    if (analysis.line.length === 0) return { verdict: 'unknown', proven: false }
    seatsMoved.add(turn)
    moves = [...moves, analysis.line[0]]
  }
}
