import type { Metric } from '@shared/games/sokoban/metric'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../src-main/games/lib/random'
import { isSolved, roomCells, type Position } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'

type Line = { position: Position; lurd: string }

/** The lines one step longer, by the game's own rules and with no pruning; none if the position was `seen` before. */
function continuations({ position, lurd }: Line, seen: Set<string>): Line[] {
  const { cells, player, width } = position
  const key = `${player} ${position.pushes > 0} ${roomCells(position, BOX).join()}`
  if (seen.has(key)) return []
  seen.add(key)
  return offsets(width).flatMap((step, direction) => {
    const pushing = cells[player + step] & BOX
    if (cells[player + step] & WALL || (pushing && cells[player + 2 * step] & (WALL | BOX))) return []
    const letter = pushing ? LURD[direction].toUpperCase() : LURD[direction]
    return { position: applyMoves(position, letter), lurd: lurd + letter }
  })
}

/** By brute force. */
export function shortestSolution(start: Position, metric: Metric): string | undefined {
  const seen = new Set<string>()
  const linesByCost = [[{ position: start, lurd: '' }]]
  for (const lines of linesByCost) {
    for (const line of lines) {
      if (isSolved(line.position)) return line.lurd
      for (const next of continuations(line, seen))
        (linesByCost[next.position[metric] - start[metric]] ??= []).push(next)
    }
  }
  return undefined
}

/** One that wanders as a lost player's does. */
export function wastefulSolution(start: Position, random: Random): string | undefined {
  const seen = new Set<string>()
  const open = [{ position: start, lurd: '' }]
  for (let line; (line = open.pop());) {
    if (isSolved(line.position)) return line.lurd
    open.push(...random.shuffle(continuations(line, seen)))
  }
  return undefined
}
