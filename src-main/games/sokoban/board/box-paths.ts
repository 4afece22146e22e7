import type { Metric } from '@shared/games/sokoban/metric'
import { BOX, LURD, offsets, ROOM, WALL } from '@shared/games/sokoban/squares'
import { Heap } from '../../lib/heap'
import { obstaclesOf, roomCells, type Position } from '../rules/position'
import { Walker } from '../rules/walker'
import { Level } from './level'
import { leastOverSides, LoneBox, UNREACHABLE } from './lone-box'
import { placementsOn, playerOf } from './placements'

/** Makes the first measure outweigh any amount of the second. */
const FIRST_MEASURE = 2 ** 26
/** No side of a box is nearer than this to another. */
const SHORTEST_WALK_ROUND = 2

/** A path that has come as far as being ready to push, or pull, from `placement`. */
interface Path {
  placement: number
  previous?: Path
  /** The walk since the previous push; absent until it is needed, since most never are. */
  walk?: string
  pushes: number
  moves: number
}

/** 1 for each cell that the box on a room cell can be taken to without moving another. */
export function boxReach(position: Position, box: number): Uint8Array {
  const { level } = floorAround(position, box)
  const walkable = new Walker(position, obstaclesOf(position)).reach(position.player)
  // A box can be pushed to exactly those squares from which it can be pulled back.
  const loneBox = new LoneBox(level, !position.reverse)
  const distances = loneBox.distancesToPlacements(placementsOn(box).filter((start) => walkable[playerOf(level, start)]))
  const reached = new Uint8Array(level.size)
  for (const square of level.floor) if (leastOverSides(distances, square) !== UNREACHABLE) reached[square] = 1
  reached[box] = 0
  return reached
}

/** The boxes that the player can walk to and move. */
export function movableBoxes(position: Position, walkable: Uint8Array): number[] {
  const isFree = (cell: number): boolean => !(position.cells[cell] & (WALL | BOX))
  const steps = offsets(position.width)
  return roomCells(position, BOX).filter((box) =>
    steps.some(
      (step) => walkable[box + step] && isFree(box + step) && isFree(position.reverse ? box + 2 * step : box - step),
    ),
  )
}

/** The moves that take a box to another room cell with the fewest of `measure`, and then the fewest of the other. */
export function boxPath(position: Position, box: number, target: number, measure: Metric): string | undefined {
  const { level, walker } = floorAround(position, box)
  const pulls = Boolean(position.reverse)
  const loneBox = new LoneBox(level, pulls)
  const pushesLeft = loneBox.distancesTo([target])

  const done = new Uint8Array(pushesLeft.length)
  const paths: Path[] = []
  const open = new Heap()

  // A* search: the pushes left are a lower bound on both the pushes and the moves still to come.
  const offer = (placement: number, previous: Path | undefined, walk: string | undefined): void => {
    const pushes = previous ? previous.pushes + 1 : 0
    const moves = (previous ? previous.moves + 1 : 0) + (walk?.length ?? SHORTEST_WALK_ROUND)
    const [first, second] = measure === 'pushes' ? [pushes, moves] : [moves, pushes]
    const left = pushesLeft[loneBox.after(placement)]
    open.push(
      (first + left) * FIRST_MEASURE + second + left,
      paths.push({ placement, previous, walk, pushes, moves }) - 1,
    )
  }
  // In the order left, up, right, down, which decides between equally short paths.
  const movesFrom = (square: number): number[] => placementsOn(square).map((start) => (pulls ? start : start ^ 2))
  const leadsToTarget = (placement: number): boolean =>
    loneBox.after(placement) >= 0 && pushesLeft[loneBox.after(placement)] !== UNREACHABLE

  const approach = new Walker(position, obstaclesOf(position))
  for (const start of movesFrom(box).filter(leadsToTarget)) {
    const walk = approach.path(position.player, playerOf(level, start))
    if (walk !== undefined) offer(start, undefined, walk)
  }
  while (open.size > 0) {
    const path = paths[open.pop()]
    const { placement, previous } = path
    if (done[placement]) continue
    if (previous && path.walk === undefined) {
      const player = playerOf(level, loneBox.after(previous.placement))
      offer(placement, previous, walker.path(player, playerOf(level, placement), placement >> 2))
      continue
    }
    const after = loneBox.after(placement)
    if (after >> 2 === target) return lurdOf(path, pulls)
    done[placement] = 1
    for (const next of movesFrom(after >> 2)) {
      const isLinked = loneBox.sidesLinkedTo(after) & (1 << (next & 3))
      if (isLinked && !done[next] && leadsToTarget(next)) offer(next, path, next === after ? '' : undefined)
    }
  }
  return undefined
}

/** The floor that a box can be moved over, as a level in which every other box is a wall. */
function floorAround(position: Position, box: number): { level: Level; walker: Walker } {
  const cells = position.cells.slice()
  cells[box] &= ~BOX
  const walker = new Walker({ ...position, cells }, WALL | BOX)
  return { level: new Level({ ...position, cells: walker.reach(box, ROOM) }), walker }
}

function lurdOf(last: Path, pulls: boolean): string {
  const parts: string[] = []
  for (let path: Path | undefined = last; path; path = path.previous) {
    const side = path.placement & 3
    parts.push(path.walk + LURD[pulls ? side : side ^ 2].toUpperCase())
  }
  return parts.reverse().join('')
}
