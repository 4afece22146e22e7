import { CLASSIC_AREA } from './crowd/evaluation'
import { type AtomsState, playersLeft } from './rules'
import { SCORE_SCALE } from './search/evaluation'
import { fullnessOf } from './search/patterns'

/** What the mover's chance of winning is estimated from, besides the search's score. */
export interface Situation {
  area: number
  fullness: number
  /** Those still in. */
  players: number
}

export function situationOf(state: AtomsState): Situation {
  return { area: state.cells.length, fullness: fullnessOf(state), players: playersLeft(state) }
}

/** Each list weighs the terms of `termsOf`. */
export interface Calibration {
  duel: { slope: number[]; power: number[] }
  crowd: { bias: number[]; slope: number[] }
}

/** A quadratic in the board's size and fullness, then terms for the number of players, which a duel has no use for. */
function termsOf({ area, fullness, players }: Situation): number[] {
  const size = Math.log(area / CLASSIC_AREA)
  const stage = 2 * fullness - 1
  const crowding = Math.log(players / 3)
  return [1, size, stage, size * stage, stage * stage, size * size, crowding, crowding * stage]
}

/** The mover's chance of winning after a move of this score. It rises with the score, so it keeps moves in order. */
export function chanceOf(situation: Situation, score: number, { duel, crowd }: Calibration): number {
  const { players } = situation
  const terms = termsOf(situation)
  const sum = (weights: number[]): number => weights.reduce((total, weight, index) => total + weight * terms[index], 0)
  const positive = (weights: number[]): number => Math.exp(sum(weights))
  if (players === 2) {
    return logistic(Math.sign(score) * positive(duel.slope) * Math.abs(score / SCORE_SCALE) ** positive(duel.power))
  }
  const even = -Math.log(players - 1)
  const lead = score / SCORE_SCALE - even
  return logistic(even + sum(crowd.bias) + positive(crowd.slope) * Math.asinh(lead))
}

function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}
