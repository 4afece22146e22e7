import { moveOfCell } from '@shared/cells'
import type { Move, Phase } from '@shared/game'
import { cellOfMove } from '../../moves'
import { isInRegion, regionAt } from '../regions'
import { copyPosition, playRegion, type Position } from '../rules'

const REMOVED = -1

/** A board in play that knows each tile by the cell on which it started. */
export class TrackedBoard {
  readonly position: Position
  readonly moves: Move[] = []
  private readonly tileOfCell: Int32Array
  private readonly cellOfTile: Int32Array

  constructor(start: Position) {
    this.position = copyPosition(start)
    this.tileOfCell = Int32Array.from(start.grid.cells.keys())
    this.cellOfTile = this.tileOfCell.slice()
  }

  tilesOn(cells: readonly number[]): number[] {
    return cells.map((cell) => this.tileOfCell[cell])
  }

  /** Makes a legal move, and gives the tiles that it removed. */
  play(move: Move): number[] {
    const { position, tileOfCell, cellOfTile } = this
    const region = regionAt(position.grid, cellOfMove(move, position.grid)!)
    const tiles = this.tilesOn(region)
    const phases: Phase[] = []
    playRegion(position, region, phases)
    for (const tile of tiles) cellOfTile[tile] = REMOVED
    for (const { from, to } of phases) {
      from.forEach((source, index) => {
        tileOfCell[to[index]] = tileOfCell[source]
        cellOfTile[tileOfCell[source]] = to[index]
      })
    }
    this.moves.push(move)
    return tiles
  }

  /** Removes the region that a tile is in, if it is in one. */
  take(tile: number): void {
    const { grid } = this.position
    const cell = this.cellOfTile[tile]
    if (cell !== REMOVED && isInRegion(grid, cell)) this.play(moveOfCell(cell, grid.width))
  }
}

/** The tiles that each move of a line removes, as cells of `start`. */
export function groupsOfLine(start: Position, line: readonly Move[]): number[][] {
  const board = new TrackedBoard(start)
  return line.map((move) => board.play(move))
}
