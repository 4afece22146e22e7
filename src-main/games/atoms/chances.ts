import { electronsOf, ownerOf } from '@shared/games/atoms/board'
import { type AtomsState, playersLeft } from './rules'
import { SCORE_SCALE } from './search/evaluation'
import { fullnessOf } from './search/patterns'
import { evaluationOf, rootOf } from './search/setup'

/** What the mover's chance of winning is estimated from, besides the search's score. */
export interface Situation {
  area: number
  fullness: number
  /** Those still in. */
  players: number
  /** The mover's share of the electrons. */
  share: number
  /** The evaluation without any search. */
  staticScore: number
}

export function situationOf(state: AtomsState): Situation {
  const players = playersLeft(state)
  let [own, all] = [1, players]
  for (const atom of state.cells) {
    all += electronsOf(atom)
    if (ownerOf(atom) === state.turn) own += electronsOf(atom)
  }
  return {
    area: state.cells.length,
    fullness: fullnessOf(state),
    players,
    share: own / all,
    staticScore: evaluationOf(state).score(rootOf(state)),
  }
}

/** Each list weighs the terms of `termsOf`. */
export interface Calibration {
  duel: { slope: number[]; power: number[] }
  crowd: { bias: number[]; share: number[]; gain: number[] }
}

/** In log-odds. A win or loss against all rivals as one is no proof, and counts as this much. */
const MAX_GAIN = 40
const CLASSIC_AREA = 64

/** A quadratic in the board's size and fullness, then terms for the number of players, which a duel has no use for. */
function termsOf({ area, fullness, players }: Situation): number[] {
  const size = Math.log(area / CLASSIC_AREA)
  const stage = 2 * fullness - 1
  const crowding = Math.log(players / 3)
  return [1, size, stage, size * stage, stage * stage, size * size, crowding, crowding * stage]
}

/** The mover's chance of winning after a move of this score. It rises with the score, so it keeps moves in order. */
export function chanceOf(situation: Situation, score: number, { duel, crowd }: Calibration): number {
  const { players, share, staticScore } = situation
  const terms = termsOf(situation)
  const sum = (weights: number[]): number => weights.reduce((total, weight, index) => total + weight * terms[index], 0)
  const positive = (weights: number[]): number => Math.exp(sum(weights))
  if (players === 2) {
    return logistic(Math.sign(score) * positive(duel.slope) * Math.abs(score / SCORE_SCALE) ** positive(duel.power))
  }
  // Against all rivals as one the score is nearly always poor, so only its gain over the static score is used.
  const gain = Math.max(-MAX_GAIN, Math.min(MAX_GAIN, (score - staticScore) / SCORE_SCALE))
  const even = -Math.log(players - 1)
  const lead = Math.log(share / (1 - share)) - even
  return logistic(even + sum(crowd.bias) + positive(crowd.share) * lead + positive(crowd.gain) * Math.asinh(gain))
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}
