import { placementAfter, standOf, type Room } from '../../room/room'
import type { Route } from './route'

/** The part of a route that one sweep tries to better. Its times count pushes from its start. */
export class Segment {
  readonly pushes: Int32Array
  /** The placements, and the player's square, at its start. */
  readonly boxes: Int32Array
  readonly player: number
  /** By time: the steps walked from then until the push that follows the segment. */
  readonly stepsLeft: Int32Array

  constructor(
    private readonly room: Room,
    private readonly route: Route,
    private readonly from: number,
    to: number,
  ) {
    this.pushes = route.pushes.subarray(from, to)
    this.boxes = room.boxes.slice()
    follow(room, this.boxes, route.pushes.subarray(0, from))
    this.player = from > 0 ? route.pushes[from - 1] >> 2 : room.player
    this.stepsLeft = new Int32Array(to - from + 2)
    for (let time = to - from; time >= 0; time--) {
      this.stepsLeft[time] = this.stepsLeft[time + 1] + (route.walks[from + time] ?? 0)
    }
  }

  /** Where the player stands for the route's next push, or -1 if the level is solved by then. */
  standAt(time: number): number {
    const { pushes } = this.route
    return this.from + time < pushes.length ? standOf(this.room, pushes[this.from + time]) : -1
  }

  /** Calls `visit` with the placements at each time, from the start to the end. */
  replay(visit: (boxes: Int32Array, time: number) => void): void {
    const boxes = this.boxes.slice()
    visit(boxes, 0)
    follow(this.room, boxes, this.pushes, (made) => visit(boxes, made))
  }

  /** The whole route with new pushes up to `time`. The last of `walks` is the one that leads back on to it. */
  withDetour(pushes: number[], walks: number[], time: number): Route {
    const { route, from } = this
    const allPushes = spliced(route.pushes, from, from + time, pushes)
    return {
      pushes: allPushes,
      walks: spliced(route.walks, from, from + time + 1, walks).subarray(0, allPushes.length),
    }
  }
}

function follow(room: Room, boxes: Int32Array, pushes: Int32Array, afterPush?: (made: number) => void): void {
  const boxOn = new Int32Array(room.size)
  boxes.forEach((placement, box) => (boxOn[placement >> 2] = box))
  for (let i = 0; i < pushes.length; i++) {
    const box = boxOn[pushes[i] >> 2]
    boxes[box] = placementAfter(room, pushes[i])
    boxOn[boxes[box] >> 2] = box
    afterPush?.(i + 1)
  }
}

function spliced(whole: Int32Array, from: number, to: number, middle: number[]): Int32Array {
  const tail = whole.subarray(to)
  const result = new Int32Array(from + middle.length + tail.length)
  result.set(whole.subarray(0, from))
  result.set(middle, from)
  result.set(tail, from + middle.length)
  return result
}
