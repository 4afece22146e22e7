import type { PlacedStep } from '@shared/grades'
import { between, headingOf, squareOutline, type BoardGeometry, type Point } from '../../../play/marks/geometry'
import type { Placement } from '../drawing/painter'
import type { Viewpoint } from './viewpoint'

export function geometryOf(viewpoint: Viewpoint, placement: Placement): BoardGeometry {
  function centreOf(cell: number): Point {
    const { x, y } = viewpoint.pointOf(cell)
    return { x: x + 0.5, y: y + 0.5 }
  }

  function endsOf({ place }: PlacedStep): [from: Point, to: Point] {
    return [centreOf(place.piece[0]), centreOf(place.destination[0])]
  }

  return {
    placement,
    centreOf,
    fadesItself: true,
    outlinesOf: (cells) => cells.map((cell) => squareOutline(centreOf(cell))),
    badgeOf(step) {
      const [from, to] = endsOf(step)
      return { ...between(from, to, 0.6), radius: 0.2, heading: headingOf(from, to) }
    },
    arrowOf(step) {
      if (step.place.destination.length === 0) return undefined
      const [from, to] = endsOf(step)
      const start = between(from, to, 0.47)
      return { path: `M${start.x} ${start.y}L${to.x} ${to.y}`, tip: to, heading: headingOf(from, to) }
    },
  }
}
