import type { NewBoard } from '../../games/contract'
import { Random } from '../../games/lib/random'
import { gameNamed } from '../../games/registry'
import type { JobControl } from '../control'
import { engineContext } from '../search'

export interface BoardOrder {
  game: string
  params: string
  seed: string
  /** Which of the seed's boards, from 0. */
  index?: number
}

export async function generate(
  { game: name, params, seed, index = 0 }: BoardOrder,
  control: JobControl,
): Promise<NewBoard> {
  const game = gameNamed(name)
  const plainParams = game.params.print(game.params.parse(params))
  const engine = await game.loadEngine()
  return engine.generate(plainParams, new Random(`${index}:${seed}`), engineContext(control))
}
