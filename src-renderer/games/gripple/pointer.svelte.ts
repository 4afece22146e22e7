import type { Turn } from '@shared/games/gripple/board'
import { angleBetween, distance, HUBS, QUARTER, regionAt, turnAt, type Point } from './geometry'
import type { Spin } from './painter'

/** In cells. A press that moves less than this is a click. */
const CLICK_SLOP = 0.1
/** A drag that is let go short of this angle turns nothing. */
const MIN_DRAG = QUARTER / 5
/** A touchpad sends a stream of small scrolls for one swipe, which must make one turn. */
const SWIPE_GAP_MS = 120
const NOTCH_PIXELS = 40

interface Press {
  click: Turn
  start: Point
  last: Point
  dragged: boolean
  angle: number
}

/** Makes turns out of clicks, drags and the wheel. */
export class Pointer {
  /** What a click would do. */
  aim = $state.raw<Turn>()
  /** The wheel that follows the pointer. */
  drag = $state.raw<Spin>()
  private pressed?: Press
  private lastScroll = { time: -Infinity, pixels: 0 }
  private swipe = { pixels: 0, spent: false }

  constructor(private readonly turn: (turn: Turn) => Promise<unknown>) {}

  press(point: Point): void {
    const click = turnAt(point)
    this.pressed = click && { click, start: point, last: point, dragged: false, angle: 0 }
  }

  move(point: Point): void {
    const { pressed } = this
    if (!pressed) {
      this.aim = turnAt(point)
      return
    }
    const { region } = pressed.click
    pressed.angle = Math.max(
      -QUARTER,
      Math.min(QUARTER, pressed.angle + angleBetween(HUBS[region], pressed.last, point)),
    )
    pressed.last = point
    pressed.dragged ||= distance(pressed.start, point) > CLICK_SLOP
    if (!pressed.dragged) return
    this.aim = undefined
    this.drag = { region, angle: pressed.angle }
  }

  /** The drag stays until the turn has begun, so that the wheel carries on from where it was let go. */
  async release(): Promise<void> {
    const { pressed } = this
    this.pressed = undefined
    if (!pressed) return
    if (!pressed.dragged) await this.turn(pressed.click)
    else if (Math.abs(pressed.angle) >= MIN_DRAG) await this.turn({ ...pressed.click, clockwise: pressed.angle > 0 })
    this.drag = undefined
  }

  cancel(): void {
    this.pressed = this.drag = this.aim = undefined
  }

  /** Scrolling down turns clockwise. A mouse's notches are all alike, and each of them counts. */
  scroll(point: Point, pixels: number, time: number): void {
    const isNotch = Math.abs(pixels) >= NOTCH_PIXELS && pixels === this.lastScroll.pixels
    if (isNotch || time - this.lastScroll.time > SWIPE_GAP_MS) this.swipe = { pixels: 0, spent: false }
    this.lastScroll = { time, pixels }
    this.swipe.pixels += pixels
    const region = regionAt(point)
    if (region === undefined || this.swipe.spent || Math.abs(this.swipe.pixels) < NOTCH_PIXELS) return
    this.swipe.spent = true
    void this.turn({ region, clockwise: this.swipe.pixels > 0 })
  }
}
