import type { Grid } from '@shared/game'
import { GOAL, WALL } from '@shared/games/sokoban/squares'
import { figureCost } from './figures'
import { boundsOf, floorCells, goalCells, groupsOf, type Layout } from './layout'
import type { Recipe } from './recipe'

/** What can be seen of a floor plan without playing it. */
export interface Architecture {
  floor: number[]
  /** Each is a touching group of the squares that lie in some open two by two. */
  rooms: number[][]
  /** Squares between two walls, with a room at both ends. */
  doors: number
  /** Islands of wall that the player can walk round. */
  loops: number
  /** Corners of the floor: a rectangle has four, and a ragged outline many. */
  corners: number
  /** Places where two walls meet only at their corners. */
  pinches: number
  /** Squares with three walls and no goal. */
  deadEnds: number
  corridorSquares: number
  /** Places where a wall is one square thick. */
  partitions: number
}

export function architectureOf(grid: Grid): Architecture {
  const { width, cells } = grid
  const floor = floorCells(grid)
  const wall = (cell: number): number => (cells[cell] & WALL ? 1 : 0)
  const inRoom = new Array<boolean>(cells.length).fill(false)
  let [corners, wallCorners, pinches, deadEnds, doors, partitions] = [0, 0, 0, 0, 0, 0]
  for (let cell = floor[0] - width - 1; cell <= floor[floor.length - 1]; cell++) {
    const walls = wall(cell) + wall(cell + 1) + wall(cell + width) + wall(cell + width + 1)
    if (walls === 0) inRoom[cell] = inRoom[cell + 1] = inRoom[cell + width] = inRoom[cell + width + 1] = true
    else if (walls === 1) wallCorners++
    else if (walls === 3) corners++
    else if (walls === 2 && wall(cell) === wall(cell + width + 1)) pinches++
  }
  const roomSquares = floor.filter((cell) => inRoom[cell])
  for (const cell of floor) {
    if (wall(cell + 1) && cell % width < width - 2 && !wall(cell + 2)) partitions++
    if (wall(cell + width) && cell + 2 * width < cells.length && !wall(cell + 2 * width)) partitions++
    if (inRoom[cell]) continue
    const [sideways, upright] = [wall(cell - 1) + wall(cell + 1), wall(cell - width) + wall(cell + width)]
    const through = sideways === 2 ? width : 1
    if (sideways + upright === 3 && !(cells[cell] & GOAL)) deadEnds++
    if ((sideways === 2 || upright === 2) && inRoom[cell - through] && inRoom[cell + through]) doors++
  }
  // Euler's formula, for a floor in one piece.
  const loops = 1 - (corners + 2 * pinches - wallCorners) / 4
  const corridorSquares = floor.length - roomSquares.length
  return {
    floor,
    rooms: groupsOf(grid, roomSquares),
    doors,
    loops,
    corners,
    pinches,
    deadEnds,
    corridorSquares,
    partitions,
  }
}

/** Costs are in the points, of which a missing park costs ten. */
const COSTS = {
  corner: 3,
  pinch: 9,
  deadEnd: 16,
  corridor: 3,
  wallWithin: 0.35,
  floor: 4,
  firmFloor: 12,
  extraLoop: 14,
  missingFeature: 18,
  missingPartition: 8,
}
/** Up to this share of the floor may be corridor at no cost. */
const FREE_CORRIDORS = 0.22

export function raggedness({ corners, pinches, deadEnds }: Architecture): number {
  return COSTS.corner * corners + COSTS.pinch * pinches + COSTS.deadEnd * deadEnds
}

/** How far a layout is from a neat one that follows the recipe. Infinite if the floor is in pieces. */
export function layoutCost(layout: Layout, recipe: Recipe): number {
  const architecture = architectureOf(layout)
  const { floor, loops, corners, partitions, corridorSquares } = architecture
  if (groupsOf(layout, floor).length !== 1) return Infinity
  const bounds = boundsOf(layout, floor)
  return (
    raggedness(architecture) +
    COSTS.corridor * excess(corridorSquares, FREE_CORRIDORS * floor.length) +
    COSTS.wallWithin * (bounds.width * bounds.height - floor.length) +
    (recipe.isFloorFirm ? COSTS.firmFloor : COSTS.floor) * excess(recipe.floor[0], floor.length) +
    COSTS.floor * excess(floor.length, recipe.floor[1]) +
    COSTS.extraLoop * excess(loops, recipe.mostLoops ?? loops) +
    COSTS.missingFeature * missingFeatures(architecture, recipe) +
    2 * COSTS.corner * excess(recipe.corners ?? 0, corners) +
    COSTS.missingPartition * excess(recipe.partitions ?? 0, partitions) +
    figureCost(layout, goalCells(layout), recipe.goals)
  )
}

export function missingFeatures({ rooms, doors, loops }: Architecture, recipe: Recipe): number {
  return excess(recipe.rooms, rooms.length) + excess(recipe.doors, doors) + excess(recipe.loops, loops)
}

export function excess(value: number, limit: number): number {
  return Math.max(0, value - limit)
}
