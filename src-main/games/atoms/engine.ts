import { moveOfCell } from '@shared/cells'
import type { Analysis } from '@shared/game'
import { electronsOf, isOpenTo, ownerOf } from '@shared/games/atoms/board'
import type { AnalysisRequest, Engine, Search } from '../contract'
import type { Random } from '../lib/random'
import { params } from './params'
import { explainLoss, explainStep, ideaOf } from './reasons'
import { applyMoves, type AtomsState, seatsInPlay } from './rules'
import type { Choice, SearchOptions } from './search/deepening'
import { advantageOf, SCORE_SCALE, WIN } from './search/evaluation'
import { choicesOf } from './search/setup'
import { BEST_PLAY, type Strength, STRENGTHS } from './strengths'

const OPENING_ROUNDS = 3
const OPENING_NOISE = 0.1
const MOVES_SEEN_IN_OVERSIGHT = 2
/** Below 1, which only a proof may have. */
const MAX_ESTIMATE = 0.99

function searchOptionsOf(state: AtomsState, strength: Strength, random: Random): SearchOptions {
  const isOpening = state.movesMade < OPENING_ROUNDS * state.names.length
  const noise = Math.round(SCORE_SCALE * Math.max(strength.noise, isOpening ? OPENING_NOISE : 0))
  if (random.fraction() >= strength.oversightRate) return { depth: strength.depth, noise }
  const open = [...state.cells.keys()].filter((cell) => isOpenTo(state.cells[cell], state.turn))
  return { depth: strength.depth, noise, only: random.shuffle(open).slice(0, MOVES_SEEN_IN_OVERSIGHT) }
}

/** Among several rivals: the mover's share of the electrons, from -1 for none, through 0 for an even share, to 1. */
function advantageByShare({ cells }: AtomsState, seat: number, players: number): number {
  let [own, all] = [1, players]
  for (const atom of cells) {
    all += electronsOf(atom)
    if (ownerOf(atom) === seat) own += electronsOf(atom)
  }
  const lead = own / all - 1 / players
  return lead * (lead < 0 ? players : players / (players - 1))
}

function analysisOf(state: AtomsState, { cell, score }: Choice, options: SearchOptions): Analysis {
  const line = [moveOfCell(cell, state.width)]
  const after = applyMoves(state, line)
  const players = seatsInPlay(state).filter(Boolean).length
  // The search treats all rivals as one, so against several only an immediate win is certain.
  const isDuel = players === 2
  if (score === WIN && (isDuel || after.won)) return { verdict: 'winnable', line, value: 1, proven: true }
  if (score === -WIN && isDuel && !options.only) return { verdict: 'lost', line, value: -1, proven: true }
  const advantage = isDuel ? advantageOf(score) : advantageByShare(after, state.turn, players)
  return { verdict: 'unknown', line, value: MAX_ESTIMATE * advantage, proven: false }
}

function analyse(state: AtomsState, request: AnalysisRequest, search: Search): Analysis {
  const options = searchOptionsOf(state, STRENGTHS[(request.strength ?? 0) - 1] ?? BEST_PLAY, search.random)
  let analysis: Analysis = { verdict: 'unknown', line: [], proven: false }
  for (const choice of choicesOf(state, options, search)) {
    analysis = analysisOf(state, choice, options)
    search.improve(analysis)
  }
  return analysis
}

export const engine: Engine<AtomsState> = {
  generate: (text) => ({ id: params.ofId(text) }),
  analyse,
  explainLoss,
  explainStep,
  ideaOf,
}
