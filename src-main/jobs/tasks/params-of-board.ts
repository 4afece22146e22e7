import { gameNamed } from '../../games/registry'
import type { JobControl } from '../control'
import { engineContext } from '../search'

export async function paramsOfBoard(board: { game: string; id: string }, control: JobControl): Promise<string> {
  const game = gameNamed(board.game)
  const engine = await game.loadEngine()
  return engine.paramsOf?.(game.start(board.id, {}), engineContext(control)) ?? game.params.ofId(board.id)
}
