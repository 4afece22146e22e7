import type { Level } from '../../board/level'
import { afterPush, playerOf } from '../../board/placements'
import type { BeamContext } from './beam-context'
import type { Route } from './route'

export const NO_PUSH = -1

/** The part of a route that one search tries to shorten. Its times count pushes from its start. */
export class Segment {
  readonly pushes: number[]
  /** The placements, and the player's square, at its start. */
  readonly boxes: Int32Array
  readonly player: number
  /** By time: the steps walked from then until the push that follows the segment. */
  readonly stepsLeft: Int32Array

  private readonly level: Level

  constructor(
    private readonly context: BeamContext,
    readonly route: Route,
    private readonly from: number,
    to: number,
  ) {
    const { level, start } = context
    this.level = level
    this.pushes = route.pushes.slice(from, to)
    this.boxes = start.slice()
    follow(level, this.boxes, route.pushes.slice(0, from))
    this.player = from > 0 ? route.pushes[from - 1] >> 2 : level.player
    this.stepsLeft = new Int32Array(to - from + 2)
    for (let time = to - from; time >= 0; time--) {
      this.stepsLeft[time] = this.stepsLeft[time + 1] + (route.walks[from + time] ?? 0)
    }
  }

  /** Where the player stands for the route's next push, or -1 if the level is solved by then. */
  standAt(time: number): number {
    const push = this.pushAt(time)
    return push === NO_PUSH ? -1 : playerOf(this.level, push)
  }

  /** The route's push at a time, which may lie outside the segment, or `NO_PUSH` outside the route. */
  pushAt(time: number): number {
    return this.route.pushes[this.from + time] ?? NO_PUSH
  }

  /** The same share of another route. */
  counterpartIn(other: Route): Segment {
    const scaled = (time: number): number => (time * other.pushes.length) / this.route.pushes.length
    const [from, to] = [Math.floor(scaled(this.from)), Math.ceil(scaled(this.from + this.pushes.length))]
    return new Segment(this.context, other, from, to)
  }

  /** Calls `visit` with the placements at each time, from the start to the end. */
  replay(visit: (boxes: Int32Array, time: number) => void): void {
    const boxes = this.boxes.slice()
    visit(boxes, 0)
    follow(this.level, boxes, this.pushes, (made) => visit(boxes, made))
  }

  /** The whole route with new pushes up to `time`. The last of `walks` is the one that leads back on to it. */
  withDetour(pushes: number[], walks: number[], time: number): Route {
    const { route, from } = this
    const allPushes = route.pushes.toSpliced(from, time, ...pushes)
    return { pushes: allPushes, walks: route.walks.toSpliced(from, time + 1, ...walks).slice(0, allPushes.length) }
  }
}

function follow(level: Level, boxes: Int32Array, pushes: number[], onPush?: (made: number) => void): void {
  const boxOn = new Int32Array(level.size)
  boxes.forEach((placement, box) => (boxOn[placement >> 2] = box))
  for (let i = 0; i < pushes.length; i++) {
    const box = boxOn[pushes[i] >> 2]
    boxes[box] = afterPush(level, pushes[i])
    boxOn[boxes[box] >> 2] = box
    onPush?.(i + 1)
  }
}
