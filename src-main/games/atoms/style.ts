import { isOpenTo } from '@shared/games/atoms/board'
import type { Random } from '../lib/random'
import type { AtomsState } from './rules'
import type { SearchOptions } from './search/deepening'
import { SCORE_SCALE } from './search/evaluation'

/** The ways in which a computer player falls short of the best play. */
export interface Style {
  /** How many moves ahead it looks, before captures. */
  depth: number
  /** How many positions it may examine for a move. */
  nodes?: number
  /** How far it may overrate a move at random, in log-odds of winning. */
  noise: number
  /** On a `share` of its turns it considers only so many `moves`, picked at random. */
  oversight?: { share: number; moves: number }
}

const OPENING_ROUNDS = 3
const OPENING_NOISE = 0.1

/** How a player of this style searches on one turn. */
export function searchOptionsOf(state: AtomsState, style: Style, random: Random): SearchOptions {
  const { depth, nodes, oversight } = style
  const isOpening = state.movesMade < OPENING_ROUNDS * state.names.length
  const noise = Math.round(SCORE_SCALE * Math.max(style.noise, isOpening ? OPENING_NOISE : 0))
  if (!oversight || random.fraction() >= oversight.share) return { depth, nodes, noise }
  const open = [...state.cells.keys()].filter((cell) => isOpenTo(state.cells[cell], state.turn))
  return { depth, nodes, noise, only: random.shuffle(open).slice(0, oversight.moves) }
}
