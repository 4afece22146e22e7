import type { Metric } from '@shared/games/sokoban/metric'
import { BOX, LURD, offsets, WALL } from '@shared/games/sokoban/squares'
import { obstaclesOf, roomCells, type Position } from '../rules/position'
import { Heap } from '../room/heap'
import { BoxGraph, directionOfShove, shoveOf, type Shove } from '../paths/box-graph'
import { Walker } from '../rules/walker'

/** Makes the first measure outweigh any amount of the second. */
const FIRST_MEASURE = 2 ** 26
/** No side of a box is nearer than this to another. */
const SHORTEST_WALK_ROUND = 2

/** A route that has come as far as being ready for `shove`. */
interface Route {
  shove: Shove
  previous?: Route
  /** The walk from the previous shove; absent until it is needed, since most never are. */
  walk?: string
  pushes: number
  moves: number
}

/** 1 for each cell that the box on a room cell can be taken to without moving another. */
export function boxReach(position: Position, box: number): Uint8Array {
  const graph = new BoxGraph(without(position, box), box, Boolean(position.reverse))
  const walkable = new Walker(position, obstaclesOf(position)).reach(position.player)
  const reached = graph.landings(shovesOf(graph, box).filter((shove) => walkable[graph.stand(shove)]))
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
  const grid = without(position, box)
  const graph = new BoxGraph(grid, box, Boolean(position.reverse))
  const shovesLeft = graph.shovesTo([target])
  const walker = new Walker(grid, WALL | BOX)
  const done = new Uint8Array(shovesLeft.length)
  const routes: Route[] = []
  const open = new Heap()

  // A* search: the shoves left are a floor for the pushes and for the moves still to come.
  const offer = (shove: Shove, previous: Route | undefined, walk: string | undefined): void => {
    const pushes = previous ? previous.pushes + 1 : 0
    const moves = (previous ? previous.moves + 1 : 0) + (walk?.length ?? SHORTEST_WALK_ROUND)
    const [first, second] = measure === 'pushes' ? [pushes, moves] : [moves, pushes]
    const priority = (first + shovesLeft[shove]) * FIRST_MEASURE + second + shovesLeft[shove]
    open.push(priority, routes.push({ shove, previous, walk, pushes, moves }) - 1)
  }

  const approach = new Walker(position, obstaclesOf(position))
  for (const shove of shovesOf(graph, box)) {
    const walk = shovesLeft[shove] ? approach.path(position.player, graph.stand(shove)) : undefined
    if (walk !== undefined) offer(shove, undefined, walk)
  }
  while (open.size > 0) {
    const route = routes[open.pop()]
    const { shove, previous } = route
    if (done[shove]) continue
    if (previous && route.walk === undefined) {
      offer(
        shove,
        previous,
        walker.path(graph.finish(previous.shove), graph.stand(shove), graph.landing(previous.shove)),
      )
      continue
    }
    if (graph.landing(shove) === target) return lettersOf(route)
    done[shove] = 1
    for (const next of shovesOf(graph, graph.landing(shove))) {
      if (done[next] || !shovesLeft[next] || !graph.follows(shove, next)) continue
      offer(next, route, directionOfShove(next) === directionOfShove(shove) ? '' : undefined)
    }
  }
  return undefined
}

function without(position: Position, box: number): Position {
  const cells = position.cells.slice()
  cells[box] &= ~BOX
  return { ...position, cells }
}

function shovesOf(graph: BoxGraph, cell: number): Shove[] {
  return [0, 1, 2, 3].map((direction) => shoveOf(cell, direction)).filter((shove) => graph.fits(shove))
}

function lettersOf(last: Route): string {
  const parts: string[] = []
  for (let route: Route | undefined = last; route; route = route.previous) {
    parts.push(route.walk + LURD[directionOfShove(route.shove)].toUpperCase())
  }
  return parts.reverse().join('')
}
