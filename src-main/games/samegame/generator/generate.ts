import { InputError } from '@shared/errors'
import type { Grid } from '@shared/game'
import type { EngineContext, NewBoard } from '../../contract'
import type { Random } from '../../lib/random'
import { printId } from '../id'
import { printParams, readGenerationParams, type BoardParams } from '../params'
import { Draft } from './draft'
import { looksRandom } from './looks-random'

const MAX_DRAFTS = 1000
/** How often each half of what is left is attempted, before the half before it is played again. */
const ATTEMPTS_PER_HALF = 3

export function generate(text: string, random: Random, context: EngineContext): NewBoard {
  const params = readGenerationParams(text)
  if (!params.soluble) return { id: printId({ params, grid: dealAtRandom(params, random) }) }
  for (let drafts = 0; drafts < MAX_DRAFTS && !context.shouldStop(); drafts++) {
    const draft = finish(Draft.blank(params), random, context)
    if (draft && looksRandom(draft.grid, params.colours)) {
      return { id: printId({ params, grid: draft.grid }), solution: draft.solution }
    }
  }
  throw new InputError(`No soluble board of type ${printParams(params)} was found. Try without the guarantee.`)
}

function dealAtRandom({ width, height, colours }: BoardParams, random: Random): Grid {
  const twoOfEachThenAny = (cell: number): number => 1 + (cell < 2 * colours ? cell % colours : random.below(colours))
  const cells = Uint8Array.from({ length: width * height }, (_, cell) => twoOfEachThenAny(cell))
  return { width, height, cells: random.shuffle(cells) }
}

/** Dead ends come late, so going back to the last halving of the board repeats little work. */
function finish(checkpoint: Draft, random: Random, context: EngineContext): Draft | undefined {
  if (checkpoint.tilesLeft === 0) return checkpoint
  for (let attempt = 0; attempt < ATTEMPTS_PER_HALF && !context.shouldStop(); attempt++) {
    const draft = checkpoint.copy()
    let moving = true
    while (moving && draft.tilesLeft > checkpoint.tilesLeft / 2) moving = draft.advance(random)
    const finished = moving ? finish(draft, random, context) : undefined
    if (finished) return finished
  }
  return undefined
}
