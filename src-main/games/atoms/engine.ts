import { moveOfCell } from '@shared/cells'
import type { Analysis } from '@shared/game'
import { NO_ANALYSIS } from '../analysis'
import type { AnalysisRequest, Engine, Search } from '../contract'
import { situationOf } from './chances'
import { choicesOf } from './choices'
import { bestDefence, quickestWin, winsWithin } from './forced-wins'
import { generateForcedWin } from './generate-forced-win'
import { grade } from './grading'
import { params } from './params'
import { explainLoss, explainStep, ideaOf } from './reasons'
import { applyMoves, type AtomsState } from './rules'
import { WIN } from './search/evaluation'
import { duelChoices } from './search/setup'
import { BEST_PLAY, styleOf } from './strengths'
import { searchOptionsOf } from './style'
import { estimate, judge } from './verdict'

function analyse(state: AtomsState, request: AnalysisRequest, search: Search): Analysis {
  if (state.isPuzzle && request.strength) return { ...NO_ANALYSIS, line: [bestDefence(state)] }
  const win = state.isPuzzle && quickestWin(state)
  if (win) return { verdict: 'winnable', value: 1, proven: true, line: win.moves.slice(0, 1) }
  const style = styleOf(request.strength)
  const options = searchOptionsOf(state, style, search.random)
  const situation = situationOf(state)
  // The ladder's opponents take all their rivals for one, so among several their scores give no chance of winning.
  const takesRivalsAsOne = style !== BEST_PLAY && situation.players > 2
  let analysis = NO_ANALYSIS
  for (const { cell, score } of (takesRivalsAsOne ? duelChoices : choicesOf)(state, options, search)) {
    const line = [moveOfCell(cell, state.width)]
    const { won } = applyMoves(state, line)
    // That the few moves looked at all lose says nothing of the others.
    const provesNothing = options.only && score === -WIN
    const judgement = provesNothing ? estimate(situation, score) : judge(situation, score, won)
    if (search.thread > 0 && !judgement.proven) continue
    analysis = { ...(takesRivalsAsOne && !won ? NO_ANALYSIS : judgement), line }
    search.improve(analysis)
  }
  return analysis
}

export const engine: Engine<AtomsState> = {
  generate: (text) => ({ id: params.ofId(text) }),
  analyse,
  grade,
  gradesOnOneThread: true,
  winsWithin,
  generateForcedWin: (id, turns, random) => generateForcedWin(id, turns, random, 0),
  explainLoss,
  explainStep,
  ideaOf,
}
