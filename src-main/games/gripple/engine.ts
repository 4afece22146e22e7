import { moveOfTurn } from '@shared/games/gripple/board'
import type { Engine, EngineContext } from '../contract'
import type { Random } from '../lib/random'
import { Distances } from './distances'
import { pack, unpack, WON_BOARD } from './packed'
import { ANY_DISTANCE, params, parseDistance } from './params'
import { type GrippleState, idOfPegs, isWon } from './rules'

let loaded: Distances | undefined

function distances(context: EngineContext): Distances {
  return (loaded ??= new Distances(context))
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

  paramsOf: ({ pegs }, context) => params.print({ distance: distances(context).shortestSolution(pack(pegs)).length }),

  analyse({ pegs }, _request, search) {
    const line = distances(search).shortestSolution(pack(pegs)).map(moveOfTurn)
    return { verdict: 'winnable', line, value: line.length, proven: true }
  },
}
