import { GOAL, WALL } from '@shared/games/sokoban/squares'
import type { Random } from '../../lib/random'
import {
  cellsIn,
  FLOOR,
  floorCells,
  goalCells,
  paint,
  rectangleAt,
  solidLayout,
  type Layout,
  type Rectangle,
} from './layout'
import type { Recipe } from './recipe'
import { needsSquareFrame } from './symmetry'

const ROOM_SIDES = [2, 2, 3, 3, 3, 4, 4, 5]
/** The squares between two rooms: none opens one into the other, one is a wall with a door, more make a corridor. */
const GAPS = [0, 0, 1, 1, 1, 1, 2]
const ROOM_TRIES = 24

/** Rooms joined by doors and corridors, with pillars and a figure of about `goals` goals. It may be in pieces. */
export function drawFloorPlan(recipe: Recipe, goals: number, random: Random): Layout {
  const layout = emptyFrame(recipe, random)
  const [width, height] = [random.pick(ROOM_SIDES) + 1, random.pick(ROOM_SIDES)]
  const x = 1 + random.below(layout.width - 1 - width)
  const rooms = [{ x, y: 1 + random.below(layout.height - 1 - height), width, height }]
  openRoom(layout, rooms[0], random)
  for (let tries = 0; tries < ROOM_TRIES && floorCells(layout).length < recipe.floor[0]; tries++) {
    const room = addRoom(layout, random.pick(rooms), random)
    if (room) rooms.push(room)
  }
  for (let doors = random.below(3); doors > 0; doors--) addDoor(layout, random)
  placeGoals(layout, recipe, goals, random)
  return layout
}

function emptyFrame({ floor, symmetry, boxes }: Recipe, random: Random): Layout {
  const side = Math.ceil(Math.sqrt(floor[1] * (symmetry === 'none' ? 2 : 1.5))) + 2
  // An odd number of goals needs a square that is its own image.
  const fitted = (length: number): number => Math.max(8, length) | (symmetry !== 'none' && boxes % 2 === 1 ? 1 : 0)
  const width = fitted(side + random.below(3) - (needsSquareFrame(symmetry) ? 1 : 0))
  return solidLayout({ width, height: needsSquareFrame(symmetry) ? width : fitted(side - random.below(3)), symmetry })
}

function openRoom(layout: Layout, room: Rectangle, random: Random): void {
  for (const cell of cellsIn(layout, room)) paint(layout, cell, FLOOR)
  const middle = cellsIn(layout, grown(room, -1))
  if (middle.length > 0 && random.below(middle.length + 1) > 0) paint(layout, random.pick(middle), WALL)
}

/** Adds a room beside `from`, if the place that is drawn for it is solid wall. */
function addRoom(layout: Layout, from: Rectangle, random: Random): Rectangle | undefined {
  const room = { x: 0, y: 0, width: random.pick(ROOM_SIDES), height: random.pick(ROOM_SIDES) }
  const [along, length, across, breadth] =
    random.below(2) === 0 ? (['x', 'width', 'y', 'height'] as const) : (['y', 'height', 'x', 'width'] as const)
  const gap = random.pick(GAPS)
  const isAfter = random.below(2) === 0
  const passage = { x: 0, y: 0, width: 1, height: 1 }
  passage[along] = isAfter ? from[along] + from[length] : from[along] - gap
  passage[length] = gap
  passage[across] = from[across] + random.below(from[breadth])
  room[along] = isAfter ? passage[along] + gap : passage[along] - room[length]
  room[across] = passage[across] - random.below(room[breadth])
  const fits = cellsIn(layout, room).length === room.width * room.height
  if (!fits || cellsIn(layout, grown(room, Math.min(gap, 1))).some((cell) => layout.cells[cell] !== WALL))
    return undefined
  openRoom(layout, room, random)
  for (const cell of cellsIn(layout, passage)) paint(layout, cell, FLOOR)
  return room
}

/** Opens a thin wall, which gives a second way round. */
export function addDoor(layout: Layout, random: Random): void {
  const { cells, width } = layout
  const isThin = (cell: number, through: number, beside: number): boolean =>
    (cells[cell] & cells[cell - beside] & cells[cell + beside]) === WALL && cells[cell + through] !== WALL
  const places: number[] = []
  for (const cell of floorCells(layout)) {
    if (cell % width < width - 3 && isThin(cell + 1, 1, width)) places.push(cell + 1)
    if (cell < cells.length - 3 * width && isThin(cell + width, width, 1)) places.push(cell + width)
  }
  if (places.length > 0) paint(layout, random.pick(places), FLOOR)
}

/** Lays lines or blocks of goals on the floor until there are at least `count`. */
export function placeGoals(layout: Layout, { goals: figure, symmetry }: Recipe, count: number, random: Random): void {
  const floor = floorCells(layout)
  const isWhole = symmetry === 'none' && figure !== 'two-groups'
  for (let tries = 0, missing = count; tries < ROOM_TRIES && missing > 0; tries++) {
    const size = isWhole ? missing : 1 + random.below(Math.max(1, missing - 1))
    const breadth = figure === 'block' || (figure === 'touching' && random.below(2) === 0) ? 2 : 1
    const spacing = figure === 'pattern' ? 1 + random.below(2) : 1
    const length = Math.ceil(size / breadth) * spacing
    const [width, height] = random.shuffle([length, breadth])
    const place = cellsIn(layout, rectangleAt(layout, random.pick(floor), width, height))
    const goals = place.filter((_, index) => index % spacing === 0).slice(0, size)
    if (goals.length < size || goals.some((cell) => layout.cells[cell] === WALL)) continue
    for (const cell of goals) paint(layout, cell, GOAL)
    missing = count - goalCells(layout).length
  }
}

function grown({ x, y, width, height }: Rectangle, by: number): Rectangle {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
}
