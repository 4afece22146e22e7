import { isInputError } from '@shared/errors'
import type { Analysis, Move } from '@shared/game'
import type { Metric } from '@shared/games/sokoban/metric'
import type { AnalysisRequest, Search } from '../../contract'
import { replayLurd } from '../formats/lurd'
import type { Position } from '../rules/position'
import { applyPulls, forwardLevel, forwardSolution, isWon, pullsOfSolution } from '../rules/reverse'
import { winning, type Problem } from '../strategies'

export type Strategy = (problem: Problem, search: Search) => Analysis

export function metricOfGoal(goal: string): Metric {
  return goal === 'moves' ? 'moves' : 'pushes'
}

/** Runs a strategy, which knows only pushes, on a position of forward or reverse play. */
export function searchEitherWay(
  position: Position,
  { goal, known: line }: AnalysisRequest,
  search: Search,
  strategy: Strategy,
): Analysis {
  const metric = metricOfGoal(goal)
  if (isWon(position)) return winning({ lurd: '', proven: true }, metric)
  const known = line && solutionIn(position, line)
  if (!position.reverse) return strategy({ start: position, metric, known }, search)

  function inPulls(answer: Analysis): Analysis {
    if (answer.verdict !== 'winnable') return answer
    // The walks at either end differ between the directions, so only a count of pushes carries its proof over.
    const proven = answer.proven && metric === 'pushes'
    return { ...answer, ...winning({ lurd: pullsOfSolution(position, answer.line.join('')), proven }, metric) }
  }

  const forwards: Search = { ...search, improve: (answer) => search.improve(inPulls(answer)), receive: undefined }
  return inPulls(strategy({ start: forwardLevel(position), metric: 'pushes', known }, forwards))
}

/** The line as a solution of the position's `forwardLevel`, with its pushes in upper case, if it does win. */
function solutionIn(position: Position, line: Move[]): string | undefined {
  try {
    if (position.reverse) return forwardSolution(line.join(''), applyPulls(position, line))
    const { lurd, solved } = replayLurd(position, line.join(''))
    return solved ? lurd : undefined
  } catch (error) {
    if (isInputError(error)) return undefined
    throw error
  }
}
