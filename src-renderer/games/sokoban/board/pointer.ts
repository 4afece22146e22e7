import { pointOf } from '../../../ui/BoardCanvas.svelte'
import type { LevelView } from '../play/level-view.svelte'
import { wheelUndoes } from '../preferences'
import type { Point } from './viewpoint'

const [MAIN_BUTTON, SECONDARY_BUTTON] = [0, 2]
/** CSS pixels that a press may wander and still be a click. */
const CLICK_SLOP = 6
const WHEEL_PIXELS_TO_DOUBLE = 300
/** No more than a notch of a mouse's wheel. A trackpad's many small events add up to it. */
const WHEEL_PIXELS_TO_UNDO = 50

type Press =
  /** On a box or the player, which is dragged if the press ends elsewhere. */
  | { kind: 'piece'; cell: number; wasPicked: boolean }
  /** Anywhere else: a click, until it moves far enough to pan. */
  | { kind: 'click' | 'pan'; last: Point }

/** Turns the mouse, a pen or a finger into picks, drags, pans and zooms. */
export class BoardPointer {
  private press?: Press
  private wheeled = 0

  constructor(private readonly play: LevelView) {}

  readonly down = (event: PointerEvent): void => {
    const { picker, session, takesMoves } = this.play
    if (event.button === SECONDARY_BUTTON) {
      this.press = undefined
      return picker.picked ? picker.clear() : void session.undo()
    }
    ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
    session.animator.finish()
    const cell = this.cellOf(event)
    const isMain = event.button === MAIN_BUTTON && takesMoves
    if (isMain && cell !== undefined && picker.canGrab(cell)) {
      this.press = { kind: 'piece', cell, wasPicked: picker.picked?.cell === cell }
      picker.pick(cell)
    } else this.press = { kind: isMain ? 'click' : 'pan', last: pointOf(event) }
  }

  readonly move = (event: PointerEvent): void => {
    const { press, play } = this
    play.picker.point(this.cellOf(event))
    if (!press || press.kind === 'piece') return
    const point = pointOf(event)
    const [dx, dy] = [press.last.x - point.x, press.last.y - point.y]
    if (press.kind === 'click' && (!play.camera.scrolls || Math.hypot(dx, dy) < CLICK_SLOP * devicePixelRatio)) return
    this.press = { kind: 'pan', last: point }
    play.camera.pan(dx, dy)
  }

  readonly up = (event: PointerEvent): void => {
    const { press } = this
    const { picker } = this.play
    const cell = this.cellOf(event)
    this.press = undefined
    if (!press || press.kind === 'pan') return
    if (press.kind === 'piece' && press.cell === cell) {
      if (press.wasPicked) picker.clear()
    } else if (cell === undefined) picker.clear()
    else picker.sendTo(cell)
  }

  readonly cancel = (): void => {
    this.press = undefined
  }

  readonly wheel = (event: WheelEvent): void => {
    const { camera } = this.play
    event.preventDefault()
    // A pinch on a trackpad arrives as Ctrl and the wheel.
    if (event.ctrlKey || event.metaKey) camera.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), pointOf(event))
    else if (wheelUndoes.value && !event.shiftKey) this.wheelThroughHistory(event.deltaY)
    else camera.pan(event.deltaX * devicePixelRatio, event.deltaY * devicePixelRatio)
  }

  /** It counts as a held key, so it stops at either end of this game. */
  private wheelThroughHistory(pixels: number): void {
    const { session } = this.play
    this.wheeled += pixels
    if (Math.abs(this.wheeled) < WHEEL_PIXELS_TO_UNDO) return
    void (this.wheeled < 0 ? session.undo(session.stride(), true) : session.redo(session.stride(), true))
    this.wheeled = 0
  }

  private cellOf(event: MouseEvent): number | undefined {
    return this.play.viewpoint.cellAt(this.play.camera.squareAt(pointOf(event)))
  }
}
