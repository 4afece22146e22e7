import type { Grid } from '@shared/game'
import { gridOfRows, isOnEdge } from '@shared/games/sokoban/board'
import type { Inspection } from '@shared/games/sokoban/ipc/editor'
import { BOX, GOAL, offsets, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import { findWarnings } from '../../games/sokoban/deadlocks/warnings'
import { levelProblems, positionOfRows } from '../../games/sokoban/rules/position'

export function inspectDrawing(rows: readonly string[]): Inspection {
  const grid = gridOfRows(rows)
  const problems = levelProblems(rows)
  const players = cellsWhere(grid, (flags) => flags & PLAYER)
  const strays = players.length === 1 ? cellsWhere(grid, (flags) => !(flags & ROOM) && flags & (BOX | GOAL)).length : 0
  if (problems.length > 0) {
    const gap = players.length > 0 ? gapInWall(grid, players[0]) : []
    return { problems, strays, faults: players.length > 1 ? [...players, ...gap] : gap }
  }
  const position = positionOfRows(rows)
  const deadlock = findWarnings(position).deadlock
  return { problems, strays, deadlock: deadlock?.kind, faults: deadlock?.boxes ?? [] }
}

/** The last square beside a wall on the player's shortest path to the edge of the grid, if there is such a path. */
function gapInWall(grid: Grid, player: number): number[] {
  const { width, height, cells } = grid
  const isWall = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && (cells[y * width + x] & WALL) !== 0
  const gap = wayOut(grid, player).find((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)]
    return isWall(x - 1, y) || isWall(x, y - 1) || isWall(x + 1, y) || isWall(x, y + 1)
  })
  return gap === undefined ? [] : [gap]
}

/** From the edge back to the player; empty if the room is closed. */
function wayOut(grid: Grid, player: number): number[] {
  const steps = offsets(grid.width)
  const cameFrom = new Map([[player, -1]])
  for (const cell of cameFrom.keys()) {
    if (isOnEdge(grid, cell)) {
      const way: number[] = []
      for (let back = cell; back >= 0; back = cameFrom.get(back) ?? -1) way.push(back)
      return way
    }
    for (const step of steps) {
      if (!(grid.cells[cell + step] & WALL) && !cameFrom.has(cell + step)) cameFrom.set(cell + step, cell)
    }
  }
  return []
}

function cellsWhere({ cells }: Grid, wanted: (flags: number) => unknown): number[] {
  return [...cells.keys()].filter((cell) => wanted(cells[cell]))
}
