import type { Grid } from '@shared/game'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import { BOX, GOAL, offsets, PLAYER, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../lib/random'
import { lurdOfPushes } from '../board/placements'
import { Bitboard } from './bitboard'
import { effortOf } from './grades'
import type { Design } from './hill-climb'
import { floorCells, isValid, withSquare, type Symmetry } from './layout'
import type { PullGraph } from './pull-graph'

export interface GeneratedLevel {
  rows: string[]
  /** A solution with the fewest pushes. */
  lurd: string
  pushes: number
  /** The fewest runs, a run being any number of pushes of one box. */
  runs: number
  effort: number
  symmetry: Symmetry
}

/** Walls up what the level can do without, then draws, solves and measures it. */
export function finish(design: Design, graph: PullGraph, random: Random): GeneratedLevel | undefined {
  const { layout, boxes, player: somewhere } = withoutIdleSpace(design, graph, random)
  const bitboard = new Bitboard(layout)
  graph.explore(bitboard)
  const start = graph.find(bitboard.setOf(boxes), bitboard.cells.indexOf(somewhere))
  if (graph.unmoved[start] !== 0) return undefined
  const player = random.pick(bitboard.cellsOf(graph.region[start] & ~bitboard.goals || graph.region[start]))
  const [pushes, runs] = [graph.pushes[start], graph.runs[start]]
  return {
    rows: draw({ layout, boxes, player }),
    lurd: solution({ layout, boxes, player }, bitboard, graph, start),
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
  const bitboard = new Bitboard(layout)
  if (!graph.explore(bitboard)) return undefined
  const player = region.find(
    (start) => !(layout.cells[start] & WALL) && graph.find(bitboard.setOf(boxes), bitboard.cells.indexOf(start)) >= 0,
  )
  return player === undefined ? undefined : { layout, boxes, player }
}

function solution({ layout, boxes, player }: Design, bitboard: Bitboard, graph: PullGraph, start: number): string {
  const cells = layout.cells.map((flags, cell) => (boxes.includes(cell) ? flags | BOX : flags))
  const pushes: number[] = []
  for (let position = start; graph.pushes[position] > 0; position = graph.afterPush[position]) {
    const [before, after] = [graph.boxes[position], graph.boxes[graph.afterPush[position]]]
    const [[from], [to]] = [bitboard.cellsOf(before & ~after), bitboard.cellsOf(after & ~before)]
    pushes.push(from * 4 + offsets(layout.width).indexOf(from - to))
  }
  return lurdOfPushes({ ...layout, cells, player }, pushes)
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
