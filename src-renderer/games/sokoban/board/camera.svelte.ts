import type { CanvasSize } from '../../../ui/BoardCanvas.svelte'
import type { Placement } from '../drawing/painter'
import type { Point } from './viewpoint'

// A square's side in CSS pixels.
const LARGEST_FITTED = 96
const LARGEST_ZOOMED = 192
/** A level that fits only at less than this is shown at `SCROLLING_SIZE` instead, and scrolls. */
const SMALLEST_FITTED = 11
const SCROLLING_SIZE = 26

/** The share of the view, on each side, that the player is kept out of. */
const FOLLOW_MARGIN = 0.25

interface Layout {
  board: { width: number; height: number }
  canvas: CanvasSize
  /** CSS pixels left clear round the board. */
  padding: number
}

/** Zooms and pans a board, and keeps the player in view. */
export class Camera {
  /** A square's side in CSS pixels, or how to choose it. */
  zoom = $state<number | 'comfortable' | 'whole'>('comfortable')
  /** Where the board was last put. */
  placement: Placement = { tile: 1, left: 0, top: 0 }
  private layout?: Layout
  /** The point of the board, in squares, at the middle of the canvas. */
  private centre?: Point
  private following = $state(true)
  private pans = $state(0)

  /** Works out where the board goes. Reactive. */
  place(layout: Layout, subject: Point): Placement {
    void this.pans
    this.layout = layout
    const { board, canvas } = layout
    const tile = this.tileFor(layout)
    const isFollowing = this.following
    const centreOnAxis = (centre: number | undefined, target: number, squares: number, pixels: number): number => {
      const visible = pixels / tile
      const slack = visible * (0.5 - FOLLOW_MARGIN)
      const wanted = isFollowing ? clamp(centre ?? target, target - slack, target + slack) : (centre ?? target)
      const travel = Math.max(0, squares - visible + (2 * layout.padding * canvas.ratio) / tile) / 2
      return clamp(wanted, squares / 2 - travel, squares / 2 + travel)
    }
    const x = centreOnAxis(this.centre?.x, subject.x + 0.5, board.width, canvas.width)
    const y = centreOnAxis(this.centre?.y, subject.y + 0.5, board.height, canvas.height)
    this.centre = { x, y }
    this.placement = {
      tile,
      left: Math.round(canvas.width / 2 - x * tile),
      top: Math.round(canvas.height / 2 - y * tile),
    }
    return this.placement
  }

  /** Whether some of the board is out of view. */
  get scrolls(): boolean {
    const { layout, placement } = this
    if (!layout) return false
    return (
      placement.tile * layout.board.width > layout.canvas.width ||
      placement.tile * layout.board.height > layout.canvas.height
    )
  }

  /** Until the next pan. */
  follow(): void {
    this.following = true
  }

  /** Moves the view by device pixels. */
  pan(dx: number, dy: number): void {
    if (!this.centre) return
    this.centre = { x: this.centre.x + dx / this.placement.tile, y: this.centre.y + dy / this.placement.tile }
    this.following = false
    this.pans++
  }

  /** `anchor` is a point of the canvas that stays where it is. */
  zoomBy(factor: number, anchor?: Point): void {
    const { layout } = this
    if (!layout) return
    const { width, height, ratio } = layout.canvas
    const before = this.tileFor(layout)
    const current = typeof this.zoom === 'number' ? this.zoom : before / ratio
    const smallest = Math.min(fittedTile(layout) / ratio, SMALLEST_FITTED)
    this.zoom = clamp(current * factor, smallest, LARGEST_ZOOMED)
    const shift = 1 - before / this.tileFor(layout)
    if (anchor) this.pan((anchor.x - width / 2) * shift, (anchor.y - height / 2) * shift)
  }

  /** The square under a point of the canvas, which may be off the board. */
  squareAt({ x, y }: Point): Point {
    const { tile, left, top } = this.placement
    return { x: Math.floor((x - left) / tile), y: Math.floor((y - top) / tile) }
  }

  private tileFor(layout: Layout): number {
    const { ratio } = layout.canvas
    if (typeof this.zoom === 'number') return Math.max(1, Math.round(this.zoom * ratio))
    const fitted = fittedTile(layout)
    return this.zoom === 'whole' || fitted >= SMALLEST_FITTED * ratio ? fitted : Math.round(SCROLLING_SIZE * ratio)
  }
}

function fittedTile({ board, canvas, padding }: Layout): number {
  const margin = 2 * padding * canvas.ratio
  // In a very large window, a small level may grow past the usual limit.
  const largest = Math.max(LARGEST_FITTED * canvas.ratio, canvas.height / 7)
  return Math.max(
    1,
    Math.floor(Math.min((canvas.width - margin) / board.width, (canvas.height - margin) / board.height, largest)),
  )
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most))
}
