import { moveOfTurn } from '@shared/games/gripple/board'
import type { Engine, EngineContext } from '../contract'
import type { Random } from '../lib/random'
import { Distances } from './distances'
import { pack, unpack, WON_BOARD } from './packed'
import { ANY_DISTANCE, params, parseDistance } from './params'
import { explainTurn, ideaOf } from './reasons'
import { applyMoves, type GrippleState, idOfPegs, isWon } from './rules'

let loaded: Distances | undefined

function distances(context: EngineContext): Distances {
  return (loaded ??= new Distances(context))
}

function turnsToWin({ pegs }: GrippleState, context: EngineContext): number {
  return distances(context).shortestSolution(pack(pegs)).length
}

function shuffled(random: Random): Uint8Array {
  const pegs = unpack(WON_BOARD)
  while (isWon(pegs)) random.shuffle(pegs)
  return pegs
}

export const engine: Engine<GrippleState> = {
  generate(text, random, context) {
    const distance = parseDistance(text)
    if (distance === ANY_DISTANCE) return { id: idOfPegs(shuffled(random)) }
    const board = distances(context).pick(distance, random)
    const colours = random.shuffle([0, 1, 2, 3])
    return {
      id: idOfPegs(unpack(board).map((peg) => colours[peg])),
      solution: distances(context).shortestSolution(board).map(moveOfTurn),
    }
  },

  paramsOf: (start, context) => params.print({ distance: turnsToWin(start, context) }),

  analyse({ pegs }, _request, search) {
    const line = distances(search).shortestSolution(pack(pegs)).map(moveOfTurn)
    return { verdict: 'winnable', line, value: line.length, proven: true }
  },

  explainStep: (before, { moves }, search) =>
    explainTurn(moves[0], turnsToWin(before, search), turnsToWin(applyMoves(before, moves), search)),

  ideaOf(state, line, context) {
    // A line that stops short of the win is finished, since the idea is read from the won board.
    const rest = distances(context).shortestSolution(pack(applyMoves(state, line).pegs))
    return ideaOf(state, [...line, ...rest.map(moveOfTurn)])
  },
}
