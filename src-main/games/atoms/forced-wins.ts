import { moveOfCell } from '@shared/cells'
import type { Move } from '@shared/game'
import { Random } from '../lib/random'
import { applyMoves, type AtomsState } from './rules'
import { deepen, type SearchOptions } from './search/deepening'
import { ForcedWinSearch } from './search/forced-win'
import { evaluationOf, rootOf } from './search/setup'
import { Transpositions } from './search/transpositions'

/** Longer wins take too long to prove the shortest. */
export const MAX_TURNS = 4
/** Moves played by one search; a few tenths of a second. */
const MAX_WORK = 1_500_000
const DEFENCE_DEPTH = 3
const TABLE_ENTRIES = 1 << 10

/** Whether the player to move in a duel can force a win within `turns`, unless that takes too much work to tell. */
export function winsWithin(state: AtomsState, turns: number): boolean | undefined {
  const search = new ForcedWinSearch(rootOf(state), MAX_WORK)
  return search.withinWork(() => search.wins(turns))
}

export interface QuickestWin {
  turns: number
  /** Every first move that wins in so many turns. */
  moves: Move[]
}

/** The quickest win that the player to move in a duel can force, if one of at most `maxTurns` is found. */
export function quickestWin(
  state: AtomsState,
  maxTurns = MAX_TURNS,
  search = new ForcedWinSearch(rootOf(state), MAX_WORK),
): QuickestWin | undefined {
  return search.withinWork(() => {
    for (let turns = 1; turns <= maxTurns; turns++) {
      const wins = openCells(state).filter(({ square }) => search.winsBy(square, turns))
      if (wins.length > 0) return { turns, moves: wins.map(({ cell }) => moveOfCell(cell, state.width)) }
    }
    return undefined
  })
}

/** Of the moves that put off a forced loss longest, the one that looks best. It is the same on every machine. */
export function bestDefence(state: AtomsState): Move {
  const search = new ForcedWinSearch(rootOf(state), MAX_WORK)
  let defences = openCells(state)
  for (let turns = 1; turns < MAX_TURNS && defences.length > 1; turns++) {
    const lasting = search.withinWork(() => defences.filter(({ square }) => search.survivesBy(square, turns)))
    if (!lasting?.length) break
    defences = lasting
  }
  const only = defences.map(({ cell }) => cell)
  return chooseMove(state, { depth: DEFENCE_DEPTH, noise: 0, only }, new Random('defence'))
}

/** The quickest win against the best defence, with both sides' moves. */
export function forcedLine(start: AtomsState): Move[] | undefined {
  const line: Move[] = []
  for (let state = start; !state.won; state = applyMoves(state, line.slice(-1))) {
    const move = state.turn === start.turn ? quickestWin(state)?.moves[0] : bestDefence(state)
    if (!move) return undefined
    line.push(move)
  }
  return line
}

/** The choice of a search that goes by depth alone, and never by time. */
export function chooseMove(state: AtomsState, options: SearchOptions, random: Random): Move {
  const tools = {
    evaluation: evaluationOf(state),
    transpositions: Transpositions.of(TABLE_ENTRIES),
    shouldStop: () => false,
  }
  return moveOfCell([...deepen(rootOf(state), options, tools, random)].at(-1)!.cell, state.width)
}

function openCells(state: AtomsState): { cell: number; square: number }[] {
  const root = rootOf(state)
  return [...root.layout.squares].flatMap((square, cell) => (root.isOpen(square) ? [{ cell, square }] : []))
}
