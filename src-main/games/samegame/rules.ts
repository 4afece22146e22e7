import { InputError } from '@shared/errors'
import type { Move, Outcome, Phase } from '@shared/game'
import { msg } from '@shared/messages'
import { cellOfMove, moveValues } from '../moves'
import { copyGrid, removeRegion } from './gravity'
import { readId, type Board } from './id'
import { countColours, EMPTY, hasRegion, regionAt } from './regions'
import { closingPoints, regionPoints } from './scoring'

export interface Position extends Board {
  /** From the regions removed, without what the end of a tournament game adds. */
  points: number
  moves: number
}

export function start(id: string): Position {
  return { ...readId(id), points: 0, moves: 0 }
}

export function apply(position: Position, moves: readonly Move[], phases?: Phase[]): Position {
  const next = copyPosition(position)
  for (const move of moves) playRegion(next, regionOfMove(next, move), phases)
  return next
}

export function copyPosition(position: Position): Position {
  return { ...position, grid: copyGrid(position.grid) }
}

/** Changes the position in place, so the caller must own it. */
export function playRegion(position: Position, region: number[], phases?: Phase[]): void {
  removeRegion(position.grid, region, position.moves === 0, phases)
  position.points += regionPoints(region.length, position.params)
  position.moves++
}

export function outcome({ grid, params, points }: Position): Outcome & { score: number } {
  if (hasRegion(grid)) return { status: 'playing', score: points }
  const counts = countColours(grid)
  return { status: counts[EMPTY] === grid.cells.length ? 'won' : 'lost', score: points + closingPoints(counts, params) }
}

function regionOfMove({ grid, moves }: Position, move: Move): number[] {
  const cell = cellOfMove(move, grid)
  if (cell === undefined)
    throw new InputError(
      msg('samegame.moveOffBoard', { ...moveValues(moves, move), width: grid.width, height: grid.height }),
    )
  if (grid.cells[cell] === EMPTY) throw new InputError(msg('samegame.moveOnEmptyCell', moveValues(moves, move)))
  const region = regionAt(grid, cell)
  if (region.length === 0) throw new InputError(msg('samegame.moveOnLoneTile', moveValues(moves, move)))
  return region
}
