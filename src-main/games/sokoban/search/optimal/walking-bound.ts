import type { SearchDirection } from '../../board/search-direction'

/**
 * A lower bound on the steps still to walk. The pushes left must add up to the offset from the boxes to the goals, and
 * they move the player by just as much. Walking makes up the rest of the way to a square beside a goal.
 */
export class WalkingBound {
  private readonly columns: Int32Array
  private readonly rows: Int32Array
  /** The squares where a last push can leave the player. */
  private readonly ends: Int32Array
  private readonly goalColumns: number
  private readonly goalRows: number
  private columnsToGo = 0
  private rowsToGo = 0

  constructor({ level, isTarget }: SearchDirection) {
    const { goals, steps, isWall, start } = level
    this.columns = level.perSquare().map((_, square) => square % start.width)
    this.rows = level.perSquare().map((_, square) => square / start.width)
    const beside = goals.flatMap((goal) => Array.from(steps, (step) => goal + step))
    this.ends = Int32Array.from(new Set(beside.filter((square) => !isWall[square] && !isTarget[square])))
    this.goalColumns = goals.reduce((sum, goal) => sum + this.columns[goal], 0)
    this.goalRows = goals.reduce((sum, goal) => sum + this.rows[goal], 0)
  }

  setBoxes(placements: Int32Array): void {
    this.columnsToGo = this.goalColumns
    this.rowsToGo = this.goalRows
    for (let box = 0; box < placements.length; box++) {
      this.columnsToGo -= this.columns[placements[box] >> 2]
      this.rowsToGo -= this.rows[placements[box] >> 2]
    }
  }

  /** For a player on `square` among the boxes last set. A push from there leaves it unchanged. */
  leastSteps(square: number): number {
    const { columns, rows, ends } = this
    const column = columns[square] + this.columnsToGo
    const row = rows[square] + this.rowsToGo
    let least = ends.length > 0 ? 1 << 30 : 0
    for (let i = 0; i < ends.length; i++) {
      least = Math.min(least, Math.abs(columns[ends[i]] - column) + Math.abs(rows[ends[i]] - row))
    }
    return least
  }
}
