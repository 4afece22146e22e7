import type { Grid } from '@shared/game'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { BOX, GOAL, LURD, offsets, PLAYER, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../lib/random'
import { Walker } from '../rules/walker'
import type { Design } from './hill-climb'
import { effortOf } from './grades'
import { floorCells, isValid, withSquare, type Symmetry } from './layout'
import type { PullGraph } from './pull-graph'
import { Bitboard } from './bitboard'

export interface GeneratedLevel {
  rows: string[]
  /** A solution with the fewest pushes. */
  lurd: string
  pushes: number
  /** The fewest times that a player must take up a box. */
  runs: number
  effort: number
  symmetry: Symmetry
}

/** Walls up what the level can do without, then draws, solves and measures it. */
export function finish(design: Design, graph: PullGraph, random: Random): GeneratedLevel | undefined {
  const { layout, boxes, player: somewhere } = withoutIdleSpace(design, graph, random)
  const room = new Bitboard(layout)
  graph.explore(room)
  const start = graph.find(room.setOf(boxes), room.cells.indexOf(somewhere))
  if (graph.unmoved[start] !== 0) return undefined
  const player = random.pick(room.cellsOf(graph.region[start] & ~room.goals || graph.region[start]))
  const [pushes, runs] = [graph.pushes[start], graph.runs[start]]
  return {
    rows: draw({ layout, boxes, player }),
    lurd: solution({ layout, boxes, player }, room, graph, start),
    pushes,
    runs,
    effort: effortOf(pushes, runs),
    symmetry: layout.symmetry,
  }
}

/** Takes several passes, because the way into a dead end can only go after the end itself. */
function withoutIdleSpace(design: Design, graph: PullGraph, random: Random): Design {
  let trimmed = design
  for (let before; trimmed !== before;) {
    before = trimmed
    for (const cell of random.shuffle(floorCells(trimmed.layout))) trimmed = walledUp(trimmed, cell, graph) ?? trimmed
  }
  return trimmed
}

/** The design with a wall on `cell`, if it can still be won. */
function walledUp(design: Design, cell: number, graph: PullGraph): Design | undefined {
  if (design.layout.cells[cell] & (WALL | GOAL)) return undefined
  const { boxes } = design
  const layout = withSquare(design.layout, cell, WALL)
  if (boxes.some((box) => layout.cells[box] & WALL) || !isValid(layout, boxes.length)) return undefined
  const before = new Bitboard(design.layout)
  const region = before.cellsOf(before.reach(before.cells.indexOf(design.player), before.setOf(boxes)))
  const room = new Bitboard(layout)
  if (!graph.explore(room)) return undefined
  const player = region.find(
    (start) => !(layout.cells[start] & WALL) && graph.find(room.setOf(boxes), room.cells.indexOf(start)) >= 0,
  )
  return player === undefined ? undefined : { layout, boxes, player }
}

function solution(
  { layout, boxes, player: startCell }: Design,
  room: Bitboard,
  graph: PullGraph,
  start: number,
): string {
  const cells = layout.cells.map((flags, cell) => (boxes.includes(cell) ? flags | BOX : flags))
  const walker = new Walker({ ...layout, cells }, WALL | BOX)
  let lurd = ''
  let player = startCell
  for (let position = start; graph.pushes[position] > 0; position = graph.afterPush[position]) {
    const [before, after] = [graph.boxes[position], graph.boxes[graph.afterPush[position]]]
    const [[from], [to]] = [room.cellsOf(before & ~after), room.cellsOf(after & ~before)]
    const direction = offsets(layout.width).indexOf(to - from)
    lurd += walker.path(player, from - (to - from)) + LURD[direction].toUpperCase()
    cells[from] ^= BOX
    cells[to] ^= BOX
    player = from
  }
  return lurd
}

/** Only the walls that touch the floor are drawn, and the margin is cut off. */
function draw({ layout, boxes, player }: Design): string[] {
  const { width, height } = layout
  const grid: Grid = { width, height, cells: new Uint8Array(width * height) }
  const around = [...offsets(width), -width - 1, -width + 1, width - 1, width + 1, 0]
  for (const cell of floorCells(layout)) for (const step of around) grid.cells[cell + step] = layout.cells[cell + step]
  for (const box of boxes) grid.cells[box] |= BOX
  grid.cells[player] |= PLAYER
  const rows = rowsOfGrid(grid).filter((row) => row !== '')
  const margin = Math.min(...rows.map((row) => row.indexOf('#')))
  return rows.map((row) => row.slice(margin))
}
