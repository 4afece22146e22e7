import { Assignment } from '../../../../lib/assignment'
import type { SearchSpace } from '../search-space'
import { distanceTable } from './distance-estimate'
import type { Evaluator } from './evaluator'
import { Hotspots } from './hotspots'
import { stagesOf } from './plan'
import { PlanEvaluator } from './plan-evaluator'
import { Policy } from './policy'
import { StuckBoxes } from './stuck-boxes'
import { Traits } from './traits'

/** Finding hotspots takes time that grows with the square of the floor. */
const MOST_FLOOR_FOR_HOTSPOTS = 600

/** One direction's space, with the tables that its searches share. Each is built when it is first needed. */
export class Heuristics {
  readonly traits = this.once(() => new Traits(this.space))
  readonly directPolicy = this.once(
    (): Policy => new Policy(this.space, this.traits(), this.space.direction.pulls ? 'backward' : 'forward'),
  )
  readonly planPolicy = this.once((): Policy =>
    this.space.direction.pulls ? this.directPolicy() : new Policy(this.space, this.traits(), 'plan'),
  )
  readonly stuckBoxes = this.once(() => new StuckBoxes(this.space.direction))
  readonly hotspots = this.once(() => {
    const { direction } = this.space
    return direction.level.floor.length <= MOST_FLOOR_FOR_HOTSPOTS ? new Hotspots(direction) : undefined
  })
  private readonly distances = this.once(() => distanceTable(this.space.direction, this.space.direction.targets))
  /** The nodes on the way to the best that the last attempt at a plan reached. */
  lastLine: number[] = []

  constructor(readonly space: SearchSpace) {}

  /** The cheapest assignment of boxes to a set of squares, or else to the direction's targets. */
  assignment(targets?: readonly number[]): Assignment {
    const { direction } = this.space
    const { boxes, meter } = direction.level
    const distances = targets ? distanceTable(direction, targets) : this.distances()
    return new Assignment(distances, boxes.length, meter.memory, (work) => meter.spend(work))
  }

  /** Heads for a set of squares, or else the direction's targets, to be filled in any order. */
  evaluatorFor(targets?: readonly number[]): Evaluator {
    const { space } = this
    const stages = stagesOf(space.direction, [{ kept: [], wanted: targets ?? space.direction.targets }])
    return new PlanEvaluator(space, stages, { assignment: this.assignment(targets) })
  }

  private once<Value>(build: () => Value): () => Value {
    let built: { value: Value } | undefined
    return () => {
      const { meter } = this.space.direction.level
      return (built ??= { value: meter.charging(meter.permanent, build) }).value
    }
  }
}
