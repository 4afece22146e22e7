import type { Phase } from '@shared/game'
import { REGIONS, SIDE, turnOfMove, type Turn } from '@shared/games/gripple/board'
import { circleOutline, type Arrow, type BoardGeometry } from '../../play/marks/geometry'

/** In cells, from the middle of the board. */
export interface Point {
  x: number
  y: number
}

export const QUARTER = Math.PI / 2
export const PLATE_RADIUS = 2.14
/** Leaves room round the plate for its shadow. */
const VIEW_RADIUS = 2.22
const REACH = 1.15
/** The angle that parts the arrows of a wheel's two turns from its top. */
const ARROW_GAP = 0.25

export function pointOfCell(cell: number): Point {
  return { x: (cell % SIDE) - 1.5, y: Math.floor(cell / SIDE) - 1.5 }
}

/** By region. */
export const HUBS: Point[] = REGIONS.map(({ cells }) => {
  const { x, y } = pointOfCell(cells[0])
  return { x: x + 0.5, y: y + 0.5 }
})

/** Pixels to a cell, on a canvas of this size. */
export function scaleFor({ width, height }: { width: number; height: number }): number {
  return Math.min(width, height) / (2 * VIEW_RADIUS)
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y)
}

/** The region whose hub is nearest, if the point is on the board. */
export function regionAt(point: Point): number | undefined {
  const distances = HUBS.map((hub) => distance(hub, point))
  const nearest = Math.min(...distances)
  return nearest <= REACH ? distances.indexOf(nearest) : undefined
}

/** What a click does: the left of a wheel turns it anticlockwise, like the Left key, and the rest clockwise. */
export function turnAt(point: Point): Turn | undefined {
  const region = regionAt(point)
  return region === undefined ? undefined : { region, clockwise: point.x > HUBS[region].x - 0.05 }
}

/** The clockwise angle about `hub` from one point to the other, by the shorter way. */
export function angleBetween(hub: Point, from: Point, to: Point): number {
  const angle = Math.atan2(to.y - hub.y, to.x - hub.x) - Math.atan2(from.y - hub.y, from.x - hub.x)
  return Math.atan2(Math.sin(angle), Math.cos(angle))
}

export function turnOfPhase({ from, to }: Phase): Turn {
  const region = REGIONS.findIndex(({ cells }) => from.every((cell) => cells.includes(cell)))
  return { region, clockwise: angleBetween(HUBS[region], pointOfCell(from[0]), pointOfCell(to[0])) > 0 }
}

export function geometryOf(canvas: { width: number; height: number }): BoardGeometry {
  return {
    placement: { tile: scaleFor(canvas), left: canvas.width / 2, top: canvas.height / 2 },
    centreOf: pointOfCell,
    outlinesOf(cells) {
      const wheel = REGIONS.findIndex((region) => region.cells.every((cell) => cells.includes(cell)))
      if (wheel >= 0 && cells.length === REGIONS[wheel].cells.length) return [circleOutline(HUBS[wheel], 1.03)]
      return cells.map((cell) => circleOutline(pointOfCell(cell), 0.3))
    },
    badgeOf({ moves }) {
      const { path, tip, heading } = arrowOfTurn(turnOfMove(moves[0])!, 0.36)
      return { ...tip, radius: 0.12, heading, tail: path }
    },
    // Wider than the arrow of a hint, which may be on the same wheel.
    arrowOf: ({ moves }) => arrowOfTurn(turnOfMove(moves[0])!, 0.46),
  }
}

/** From above the hub down to the side where a click makes this turn. */
function arrowOfTurn({ region, clockwise }: Turn, radius: number): Arrow {
  const { x, y } = HUBS[region]
  const tip = { x: clockwise ? x + radius : x - radius, y }
  const start = { x: x + (tip.x - x) * Math.sin(ARROW_GAP), y: y - radius * Math.cos(ARROW_GAP) }
  return { path: `M${start.x} ${start.y}A${radius} ${radius} 0 0 ${Number(clockwise)} ${tip.x} ${y}`, tip, heading: 90 }
}
