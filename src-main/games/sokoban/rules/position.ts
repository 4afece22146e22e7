import { InputError, quoted } from '@shared/errors'
import type { Grid } from '@shared/game'
import { gridOfRows, isOnEdge, playerCell } from '@shared/games/sokoban/board'
import { BOX, GOAL, MAX_SIDE, PLAYER, ROOM, WALL } from '@shared/games/sokoban/squares'
import { msg, type Message } from '@shared/messages'

/** A playable board. The room is enclosed, so every room cell has four neighbours on the grid. */
export interface Position extends Grid {
  player: number
  moves: number
  pushes: number
  /** Boxes in the room that are not on a goal. */
  loose: number
  /** Set when playing backwards, where `pushes` counts pulls. `home` is the level's starting square. */
  reverse?: { home: number }
  /** Set only for a search that stands in for reverse play: the square that the player must be able to walk to at the end. */
  finish?: number
}

/** The flags of the cells that the player cannot walk on to. In reverse play, boxes count only after the first pull. */
export function obstaclesOf(position: Position): number {
  return mayClimb(position) ? WALL : WALL | BOX
}

export function mayClimb({ reverse, pushes }: Position): boolean {
  return reverse !== undefined && pushes === 0
}

/** A level that starts with every box on a goal is won only after a push. */
export function isSolved(position: Position): boolean {
  return position.loose === 0 && position.pushes > 0
}

/** The start of a level drawn as XSB rows. Throws if it cannot be played. */
export function positionOfRows(rows: readonly string[]): Position {
  const oversize = sizeProblem(rows)
  if (oversize) throw new InputError(oversize)
  const grid = gridOfRows(rows)
  const [problem] = gridProblems(grid)
  if (problem) throw new InputError(problem)
  return {
    ...grid,
    player: playerCell(grid.cells),
    moves: 0,
    pushes: 0,
    loose: count(grid, ROOM | BOX) - count(grid, ROOM | BOX | GOAL),
  }
}

/** A level's game ID. */
export function idOfRows(rows: readonly string[]): string {
  return rows.join('|')
}

export function positionOfId(id: string): Position {
  const stray = /[^#@+$*. _|-]/u.exec(id)
  if (stray) throw new InputError(msg('sokoban.badId', { text: quoted(stray[0]) }))
  // One row past the limit is enough to be refused.
  return positionOfRows(id.split('|', MAX_SIDE + 1))
}

/** Every reason why the rows cannot be played; none for a playable level. */
export function levelProblems(rows: readonly string[]): Message[] {
  const oversize = sizeProblem(rows)
  return oversize ? [oversize] : gridProblems(gridOfRows(rows))
}

/** The room's cells that have `flag`. */
export function roomCells({ cells }: Grid, flag: number = ROOM): number[] {
  const wanted = flag | ROOM
  const found: number[] = []
  for (let cell = 0; cell < cells.length; cell++) if ((cells[cell] & wanted) === wanted) found.push(cell)
  return found
}

function sizeProblem(rows: readonly string[]): Message | undefined {
  if (rows.length <= MAX_SIDE && rows.every((row) => row.length <= MAX_SIDE)) return undefined
  return msg('formats.levelTooLarge', { side: MAX_SIDE })
}

function gridProblems(grid: Grid): Message[] {
  const players = count(grid, PLAYER)
  if (players === 0) return [msg('formats.noPlayer')]
  const problems = players > 1 ? [msg('formats.manyPlayers', { count: players })] : []
  if (roomCells(grid).some((cell) => isOnEdge(grid, cell))) problems.push(msg('formats.wallGap'))
  const [boxes, goals] = [count(grid, ROOM | BOX), count(grid, ROOM | GOAL)]
  if (boxes !== goals) problems.push(msg('formats.boxesAndGoals', { boxes, goals }))
  else if (boxes === 0) problems.push(msg('formats.noBox'))
  return problems
}

function count({ cells }: Grid, flags: number): number {
  let total = 0
  for (let cell = 0; cell < cells.length; cell++) if ((cells[cell] & flags) === flags) total++
  return total
}
