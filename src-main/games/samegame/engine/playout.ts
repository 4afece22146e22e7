import { moveOfCell } from '@shared/cells'
import type { Move } from '@shared/game'
import type { Random } from '../../lib/random'
import { isInRegion, regionAt } from '../regions'
import { copyPosition, playRegion, type Position } from '../rules'

/** Moves from the position being analysed, and where they lead. */
export interface Line {
  moves: Move[]
  position: Position
}

/**
 * Plays quickly, on a board of any size, until the game ends or `isFarEnough`. It always takes the last colour of
 * `ranking` that has a region, so that the first colours gather into large ones.
 */
export function playOut(
  from: Position,
  ranking: number[],
  random: Random,
  isFarEnough?: (at: Position) => boolean,
): Line {
  const line: Line = { moves: [], position: copyPosition(from) }
  const last = ranking.length - 1
  for (let rank = last; rank >= 0 && !isFarEnough?.(line.position);) {
    rank = removeColour(line, ranking[rank], random) ? last : rank - 1
  }
  return line
}

/** Removes the regions of one colour that it meets on one pass over the board, and says whether there were any. */
function removeColour({ moves, position }: Line, colour: number, random: Random): boolean {
  const { grid } = position
  const { width, cells } = grid
  const before = moves.length
  const first = random.below(cells.length)
  for (let step = 0; step < cells.length; step++) {
    const cell = first + step < cells.length ? first + step : first + step - cells.length
    if (cells[cell] !== colour || !isInRegion(grid, cell)) continue
    moves.push(moveOfCell(cell, width))
    playRegion(position, regionAt(grid, cell))
  }
  return moves.length > before
}
