import { GOAL, offsets, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../lib/random'
import { addDoor, placeGoals } from './floor-plan'
import { build, cellsIn, copyOf, FLOOR, floorCells, goalCells, paint, rectangleAt, type Layout } from './layout'
import type { Recipe } from './recipe'

type Change = (layout: Layout, random: Random, recipe: Recipe) => void

/** Each is listed as often as it should be drawn. */
const CHANGES: Change[] = [
  ...[moveSide, moveSide, moveSide, openSpace, openSpace, buildWall, buildWall, slideWall, slideWall],
  ...[addDoor, stretch, moveGoal, shiftGoals, redrawGoals],
]

/** A copy with one or two changes of the kind that a builder would make. It may be in pieces, or lack goals. */
export function changed(layout: Layout, recipe: Recipe, random: Random): Layout {
  const copy = copyOf(layout)
  for (let count = random.below(3) === 0 ? 2 : 1; count > 0; count--) {
    if (copy.cells.includes(GOAL)) random.pick(CHANGES)(copy, random, recipe)
  }
  return copy
}

/** Adds a goal within two squares of another, or, where they need not touch, sometimes anywhere. */
export function addGoal(layout: Layout, random: Random, { goals: figure }: Recipe): void {
  const goals = goalCells(layout)
  const steps = offsets(layout.width)
  const mayStandApart = figure === 'pattern' || figure === 'two-groups'
  if (goals.length === 0 || (mayStandApart && random.below(4) === 0))
    paint(layout, random.pick(floorCells(layout)), GOAL)
  else
    paint(layout, random.pick(goals) + random.pick(steps) + (mayStandApart ? random.pick([0, 0, ...steps]) : 0), GOAL)
}

/** A floor square, and the step from it to a wall. */
function besideWall(layout: Layout, random: Random): [cell: number, step: number] {
  const [floor, steps] = [floorCells(layout), offsets(layout.width)]
  for (;;) {
    const [cell, step] = [random.pick(floor), random.pick(steps)]
    if (layout.cells[cell + step] === WALL) return [cell, step]
  }
}

/** Moves a straight stretch of wall one square in or out. */
function moveSide(layout: Layout, random: Random): void {
  const { cells, width } = layout
  const [start, step] = besideWall(layout, random)
  const along = Math.abs(step) === 1 ? width : 1
  const side = [start]
  for (const way of [along, -along]) {
    for (let cell = start + way; cells[cell] !== WALL && cells[cell + step] === WALL; cell += way) side.push(cell)
  }
  const isOutward = random.below(2) === 0
  for (const cell of side) build(layout, isOutward ? cell + step : cell, isOutward ? FLOOR : WALL)
}

/** Opens a small rectangle at a wall, or sometimes a way round a pillar there. */
function openSpace(layout: Layout, random: Random): void {
  const [cell, step] = besideWall(layout, random)
  const space = rectangleAt(layout, cell + step, 1 + random.below(3), 1 + random.below(3))
  space.x -= random.below(space.width)
  space.y -= random.below(space.height)
  const cells = cellsIn(layout, space)
  cells.forEach((opened, index) => build(layout, opened, cells.length === 9 && index === 4 ? WALL : FLOOR))
}

function buildWall(layout: Layout, random: Random): void {
  const [width, height] = random.shuffle([1, random.pick([1, 1, 2, 3])])
  const wall = rectangleAt(layout, random.pick(floorCells(layout)), width, height)
  for (const cell of cellsIn(layout, wall)) build(layout, cell, WALL)
}

/** Swaps a wall with the floor beside it, which moves a door or a pillar. */
function slideWall(layout: Layout, random: Random): void {
  const [cell, step] = besideWall(layout, random)
  build(layout, cell, WALL)
  build(layout, cell + step, FLOOR)
}

/** Doubles or takes out a whole row or column. */
function stretch(layout: Layout, random: Random): void {
  const { width, height } = layout
  const before = layout.cells.slice()
  const { x, y } = rectangleAt(layout, random.pick(floorCells(layout)), 1, 1)
  const [part, step] = random.pick<[number[], number]>([
    [[1, 1, x, height], 1],
    [[x, 1, width, height], 1],
    [[1, 1, width, y], width],
    [[1, y, width, height], width],
  ])
  const shift = random.pick([step, -step])
  const moved = cellsIn(layout, { x: part[0], y: part[1], width: part[2], height: part[3] })
  for (const cell of moved) paint(layout, cell, before[cell + shift])
}

function moveGoal(layout: Layout, random: Random, recipe: Recipe): void {
  paint(layout, random.pick(goalCells(layout)), FLOOR)
  addGoal(layout, random, recipe)
}

function shiftGoals(layout: Layout, random: Random): void {
  const step = random.pick(offsets(layout.width))
  for (const goal of clearGoals(layout)) paint(layout, goal + step, GOAL)
}

function redrawGoals(layout: Layout, random: Random, recipe: Recipe): void {
  placeGoals(layout, recipe, clearGoals(layout).length, random)
}

function clearGoals(layout: Layout): number[] {
  const goals = goalCells(layout)
  for (const goal of goals) layout.cells[goal] = FLOOR
  return goals
}
