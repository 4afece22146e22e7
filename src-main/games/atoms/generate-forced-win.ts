import type { Move } from '@shared/game'
import { countAtoms } from '@shared/games/atoms/board'
import type { ForcedWin } from '../lesson'
import type { Random } from '../lib/random'
import { chooseMove, forcedLine, quickestWin } from './forced-wins'
import { puzzleSetup } from './puzzle-setup'
import { applyMoves, startState, type AtomsState } from './rules'
import { SCORE_SCALE } from './search/evaluation'
import { ForcedWinSearch } from './search/forced-win'
import { rootOf } from './search/setup'

/** Two fair players, who err often enough for their games to differ. */
const SELF_PLAY = { depth: 1, noise: SCORE_SCALE }
/** A forced win comes near the end of a game, so only so many moves before each turn of it are examined. */
const MOVES_EXAMINED_A_TURN = 3
/** The defender must hold this share of the atoms, so that the win does not look like mopping up. */
const MIN_DEFENDER_SHARE = 0.4
const WORK_A_POSITION = 400_000
/** After so much work without a find, one more winning first move is allowed. */
const WORK_BEFORE_RELAXING = 2_000_000
/** A move of self-play costs about as much as this many of the exhaustive search. */
const WORK_A_MOVE = 300

/**
 * A position from self-play on the two-player board `id`, in which the player to move wins in exactly `turns`, up to
 * `MAX_TURNS`, and as a rule by one first move only. That player has `seat`, if it is given.
 */
export function generateForcedWin(id: string, turns: number, random: Random, seat?: number): ForcedWin {
  const empty = startState(id, {})
  for (let work = 0; ;) {
    const game = selfPlay(empty, random)
    work += WORK_A_MOVE * game.length
    for (const { opening, state } of game.slice(-MOVES_EXAMINED_A_TURN * turns).reverse()) {
      if (seat !== undefined && state.turn !== seat) continue
      const relaxation = Math.floor(work / WORK_BEFORE_RELAXING)
      if (!isContested(state, MIN_DEFENDER_SHARE / (1 + relaxation))) continue
      const search = new ForcedWinSearch(rootOf(state), WORK_A_POSITION)
      const win = quickestWin(state, turns, search)
      work += search.work
      if (win?.turns !== turns || win.moves.length > 1 + relaxation) continue
      const solution = forcedLine(state)
      if (solution?.length === 2 * turns - 1) return { id, setup: puzzleSetup(opening), par: turns, solution }
    }
  }
}

/** Every position of one game before its end, with the moves that lead to it. */
function selfPlay(empty: AtomsState, random: Random): { opening: Move[]; state: AtomsState }[] {
  const positions = []
  for (let [state, opening] = [empty, [] as Move[]]; !state.won;) {
    positions.push({ opening, state })
    const move = chooseMove(state, SELF_PLAY, random)
    opening = [...opening, move]
    state = applyMoves(state, [move])
  }
  return positions
}

function isContested({ cells, turn }: AtomsState, minDefenderShare: number): boolean {
  const atoms = countAtoms(cells, 2)
  return atoms[1 - turn] > 0 && atoms[1 - turn] >= minDefenderShare * (atoms[0] + atoms[1])
}
