import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { isSolved, roomCells, type Position } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'

/**
 * The fewest pushes or runs that win, or `undefined` if nothing does. It plays forwards by the game's own rules and
 * shares nothing with the generator, so that it can judge it.
 */
export function fewest(what: 'pushes' | 'runs', start: Position): number | undefined {
  const steps = offsets(start.width)
  const seen = new Set<string>()
  let layer = [{ position: start, held: -1 }]
  for (let cost = 0; layer.length > 0; cost++) {
    const nextLayer: typeof layer = []
    for (const { position, held } of layer) {
      if (isSolved(position)) return cost
      const { cells, player } = position
      const key = `${player} ${held} ${roomCells(position, BOX).join()}`
      if (seen.has(key)) continue
      seen.add(key)
      for (const [direction, step] of steps.entries()) {
        const [next, beyond] = [player + step, player + 2 * step]
        const pushing = (cells[next] & BOX) !== 0
        if (cells[next] & WALL || (pushing && cells[beyond] & (WALL | BOX))) continue
        const moved = applyMoves(position, LURD[direction])
        const queue = pushing && next !== held ? nextLayer : layer
        queue.push({ position: moved, held: pushing && what === 'runs' ? beyond : held })
      }
    }
    layer = nextLayer
  }
  return undefined
}
