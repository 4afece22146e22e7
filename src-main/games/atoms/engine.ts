import { moveOfCell } from '@shared/cells'
import type { Analysis } from '@shared/game'
import { isOpenTo } from '@shared/games/atoms/board'
import { NO_ANALYSIS } from '../analysis'
import type { AnalysisRequest, Engine, Search } from '../contract'
import type { Random } from '../lib/random'
import { situationOf } from './chances'
import { bestDefence, quickestWin, winsWithin } from './forced-wins'
import { generateForcedWin } from './generate-forced-win'
import { grade } from './grading'
import { params } from './params'
import { explainLoss, explainStep, ideaOf } from './reasons'
import { applyMoves, type AtomsState } from './rules'
import type { SearchOptions } from './search/deepening'
import { SCORE_SCALE, WIN } from './search/evaluation'
import { choicesOf } from './search/setup'
import { BEST_PLAY, type Strength, STRENGTHS } from './strengths'
import { estimate, judge } from './verdict'

const OPENING_ROUNDS = 3
const OPENING_NOISE = 0.1
const MOVES_SEEN_IN_OVERSIGHT = 2

function searchOptionsOf(state: AtomsState, strength: Strength, random: Random): SearchOptions {
  const isOpening = state.movesMade < OPENING_ROUNDS * state.names.length
  const noise = Math.round(SCORE_SCALE * Math.max(strength.noise, isOpening ? OPENING_NOISE : 0))
  if (random.fraction() >= strength.oversightRate) return { depth: strength.depth, noise }
  const open = [...state.cells.keys()].filter((cell) => isOpenTo(state.cells[cell], state.turn))
  return { depth: strength.depth, noise, only: random.shuffle(open).slice(0, MOVES_SEEN_IN_OVERSIGHT) }
}

function analyse(state: AtomsState, request: AnalysisRequest, search: Search): Analysis {
  if (state.isPuzzle && request.strength) return { ...NO_ANALYSIS, line: [bestDefence(state)] }
  const win = state.isPuzzle && quickestWin(state)
  if (win) return { verdict: 'winnable', value: 1, proven: true, line: win.moves.slice(0, 1) }
  const options = searchOptionsOf(state, STRENGTHS[(request.strength ?? 0) - 1] ?? BEST_PLAY, search.random)
  const situation = situationOf(state)
  let analysis = NO_ANALYSIS
  for (const { cell, score } of choicesOf(state, options, search)) {
    const line = [moveOfCell(cell, state.width)]
    // That the few moves looked at all lose says nothing of the others.
    const provesNothing = options.only && score === -WIN
    const judgement = provesNothing ? estimate(situation, score) : judge(situation, score, applyMoves(state, line).won)
    analysis = { ...judgement, line }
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
