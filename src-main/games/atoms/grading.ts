import { moveOfCell } from '@shared/cells'
import type { Candidate } from '@shared/coach'
import type { Move } from '@shared/game'
import type { AnalysisRequest, ReportGrades, Search } from '../contract'
import { cellOfMove } from '../moves'
import { situationOf } from './chances'
import { continuation } from './continuation'
import { quickestWin } from './forced-wins'
import { applyMoves, type AtomsState } from './rules'
import { AlphaBeta } from './search/alpha-beta'
import { WIN } from './search/evaluation'
import { principalLine } from './search/principal-line'
import { rootOf, toolsOf } from './search/setup'
import { BEST_PLAY } from './strengths'
import { judge } from './verdict'

/** Against several rivals, this many of the best steps get a line. */
const PLAYED_OUT_STEPS = 5
/** In a puzzle, a win that is not the quickest ranks below those that are, and above every estimate. */
const SLOWER_WIN = 0.99

/**
 * Scores every step exactly, with one table, at each depth in turn. Scores of different depths do not compare, so
 * only proofs are kept from a depth that is cut short. The first depth is always finished.
 */
export function grade(
  state: AtomsState,
  steps: Move[][],
  _request: AnalysisRequest,
  search: Search,
  report: ReportGrades,
): Candidate[] {
  const root = rootOf(state)
  const { squares } = root.layout
  const situation = situationOf(state)
  const isDuel = situation.players === 2
  const tools = toolsOf(state, BEST_PLAY.depth, search)
  let depth = 1
  const alphaBeta = new AlphaBeta(root, { ...tools, shouldStop: (nodes) => depth > 1 && tools.shouldStop(nodes) })
  const winsAtOnce = steps.map((step) => applyMoves(state, step).won)
  const quickest = state.isPuzzle ? quickestWin(state)?.moves : undefined

  function gradeStep(step: Move[], index: number): Candidate | undefined {
    const square = squares[cellOfMove(step[0], state)!]
    const score = alphaBeta.scoreInTurn(0, square, 0, depth, -WIN, WIN)
    if (alphaBeta.stopped) return undefined
    // A line in which all rivals move as one could not be played.
    const rest = isDuel ? principalLine(root, square, depth + 1, tools) : []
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
    if (!isDuel && !alphaBeta.stopped) playOutLeaders(state, candidates, situation.players, search)
    report(candidates)
    if (candidates.every(({ proven }) => proven)) break
  }
  return candidates
}

/** Gives each of the best steps a line of one round, in which every seat plays for itself. */
function playOutLeaders(state: AtomsState, candidates: Candidate[], players: number, search: Search): void {
  const silent = { ...search, progress: () => {} }
  for (const leader of candidates.toSorted((one, other) => other.value! - one.value!).slice(0, PLAYED_OUT_STEPS)) {
    leader.line = continuation(state, leader.step, { length: players + 1, depth: 1 }, silent).map(({ move }) => move)
  }
}
