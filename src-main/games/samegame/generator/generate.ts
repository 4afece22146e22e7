import { InputError } from '@shared/errors'
import type { Grid } from '@shared/game'
import { msg } from '@shared/messages'
import type { EngineContext, NewBoard } from '../../contract'
import type { Random } from '../../lib/random'
import { printId } from '../id'
import { printParams, readGenerationParams, type BoardParams } from '../params'
import { looksRandom } from './looks-random'
import { PartialBoard } from './partial-board'

const MAX_BOARDS = 1000
/** How often each half of what is left is attempted, before the half before it is played again. */
const ATTEMPTS_PER_HALF = 3

export function generate(text: string, random: Random, context: EngineContext): NewBoard {
  const params = readGenerationParams(text)
  if (!params.soluble) return { id: printId({ params, grid: randomGrid(params, random) }) }
  for (let boards = 0; boards < MAX_BOARDS && !context.shouldStop(); boards++) {
    const board = finish(PartialBoard.blank(params), random, context)
    if (board && looksRandom(board.grid, params.colours)) {
      return { id: printId({ params, grid: board.grid }), solution: board.solution }
    }
  }
  throw new InputError(msg('samegame.noSolubleBoard', { params: printParams(params) }))
}

function randomGrid({ width, height, colours }: BoardParams, random: Random): Grid {
  const twoOfEachThenAny = (cell: number): number => 1 + (cell < 2 * colours ? cell % colours : random.below(colours))
  const cells = Uint8Array.from({ length: width * height }, (_, cell) => twoOfEachThenAny(cell))
  return { width, height, cells: random.shuffle(cells) }
}

/** Dead ends come late, so going back to the last halving of the board repeats little work. */
function finish(checkpoint: PartialBoard, random: Random, context: EngineContext): PartialBoard | undefined {
  if (checkpoint.tilesLeft === 0) return checkpoint
  for (let attempt = 0; attempt < ATTEMPTS_PER_HALF && !context.shouldStop(); attempt++) {
    const board = checkpoint.copy()
    let moving = true
    while (moving && board.tilesLeft > checkpoint.tilesLeft / 2) moving = board.advance(random)
    const finished = moving ? finish(board, random, context) : undefined
    if (finished) return finished
  }
  return undefined
}
