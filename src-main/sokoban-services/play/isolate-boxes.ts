import type { Arrangement } from '@shared/games/sokoban/play'
import { BOX } from '@shared/games/sokoban/squares'
import { roomCells, type Position } from '../../games/sokoban/rules/position'
import type { GameSession } from '../../session/game-session'
import type { Sessions } from '../../session/sessions'

/** Opens a scratch copy of a game's position, without the boxes that are not among `kept`. */
export function isolateBoxes(
  sessions: Sessions,
  { timeline: { game, record, state } }: GameSession<Position>,
  kept: number[],
): Promise<GameSession<Position>> {
  const keptCells = new Set(kept)
  const boxes = roomCells(state, BOX).filter((box) => keptCells.has(box))
  const arrangement: Arrangement = { boxes, player: state.player, pushes: state.pushes }
  return sessions.openScratch(game, { id: record.id, setup: { ...record.setup, arrangement }, moves: [] })
}
