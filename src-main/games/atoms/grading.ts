import { moveOfCell } from '@shared/cells'
import type { Candidate } from '@shared/coach'
import type { Move } from '@shared/game'
import type { AnalysisRequest, ReportGrades, Search } from '../contract'
import { cellOfMove } from '../moves'
import { situationOf } from './chances'
import { gradeInCrowd } from './crowd/grading'
import { quickestWin } from './forced-wins'
import { applyMoves, type AtomsState } from './rules'
import { AlphaBeta } from './search/alpha-beta'
import { WIN } from './search/evaluation'
import { principalLine } from './search/principal-line'
import { rootOf, toolsOf } from './search/setup'
import { BEST_PLAY } from './strengths'
import { judge } from './verdict'

/** In a puzzle, a win that is not the quickest ranks below those that are, and above every estimate. */
const SLOWER_WIN = 0.99

/**
 * In a duel, scores every step exactly, with one table, at each depth in turn. Scores of different depths do not compare, so
 * only proofs are kept from a depth that is cut short. The first depth is always finished.
 */
export function grade(
  state: AtomsState,
  steps: Move[][],
  _request: AnalysisRequest,
  search: Search,
  report: ReportGrades,
): Candidate[] {
  const situation = situationOf(state)
  if (situation.players > 2) return gradeInCrowd(state, steps, search, report)
  const root = rootOf(state)
  const { squares } = root.layout
  const tools = toolsOf(state, BEST_PLAY.depth, search)
  let depth = 1
  const alphaBeta = new AlphaBeta(root, { ...tools, shouldStop: (nodes) => depth > 1 && tools.shouldStop(nodes) })
  const winsAtOnce = steps.map((step) => applyMoves(state, step).won)
  const quickest = state.isPuzzle ? quickestWin(state)?.moves : undefined

  function gradeStep(step: Move[], index: number): Candidate | undefined {
    const square = squares[cellOfMove(step[0], state)!]
    const score = alphaBeta.scoreInTurn(0, square, 0, depth, -WIN, WIN)
    if (alphaBeta.stopped) return undefined
    const rest = principalLine(root, square, depth + 1, tools)
    const line = [...step, ...rest.map((move) => moveOfCell(squares.indexOf(move), state.width))]
    const judgement = judge(situation, score, winsAtOnce[index])
    const isSlower = judgement.verdict === 'winnable' && quickest && !quickest.includes(step[0])
    return { step, line, ...judgement, ...(isSlower && { value: SLOWER_WIN }) }
  }

  let candidates: Candidate[] = []
  for (; depth <= BEST_PLAY.depth && !alphaBeta.stopped; depth++) {
    const known = candidates
    const deeper = steps.map((step, index) => {
      if (known[index]?.proven) return known[index]
      return alphaBeta.stopped ? undefined : gradeStep(step, index)
    })
    candidates = deeper.map((next, index) => (next && (next.proven || !alphaBeta.stopped) ? next : known[index]))
    report(candidates)
    if (candidates.every(({ proven }) => proven)) break
  }
  return candidates
}
