import { fillShape } from '../../ui/shapes'
import { lookOf } from './looks'

export const PLAIN = 0
export const HOVERED = 1
export const SELECTED = 2

/** A tile's links are a bit for each side that joins a like tile, clockwise from the top, then each corner inside a region. */
export const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8]
export const [UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT] = [16, 32, 64, 128]

const CORNERS = [
  { sides: UP | LEFT, inside: UP_LEFT, x: 0, y: 0 },
  { sides: UP | RIGHT, inside: UP_RIGHT, x: 1, y: 0 },
  { sides: DOWN | RIGHT, inside: DOWN_RIGHT, x: 1, y: 1 },
  { sides: DOWN | LEFT, inside: DOWN_LEFT, x: 0, y: 1 },
]
/** In device pixels: smaller tiles have no room for gaps, and the smallest none for a shape. */
const MIN_SPACED_TILE = 12
const MIN_SHAPED_TILE = 6

export function spriteKey(colour: number, emphasis: number, links: number): number {
  return (colour << 10) | (emphasis << 8) | links
}

export function gapOf(tile: number): number {
  return tile < MIN_SPACED_TILE ? 0 : Math.max(1, Math.round(tile / 32))
}

export function shapeRadiusOf(tile: number): number {
  return tile * (tile < MIN_SPACED_TILE ? 0.27 : 0.2)
}

/** The pixels of tiles of one size, drawn when first needed. Linked tiles have no gap between them, so a region looks like one piece. */
export class Sprites {
  private readonly context: OffscreenCanvasRenderingContext2D
  private readonly drawn = new Map<number, Uint32Array>()

  constructor(private readonly tile: number) {
    this.context = new OffscreenCanvas(tile, tile).getContext('2d', { willReadFrequently: true })!
  }

  pixels(key: number): Uint32Array {
    let pixels = this.drawn.get(key)
    if (!pixels) {
      const { context, tile } = this
      context.clearRect(0, 0, tile, tile)
      if (key !== 0) this.draw(key >> 10, (key >> 8) & 3, key & 255)
      pixels = new Uint32Array(context.getImageData(0, 0, tile, tile).data.buffer)
      this.drawn.set(key, pixels)
    }
    return pixels
  }

  private draw(colour: number, emphasis: number, links: number): void {
    const { context, tile } = this
    const { body, ink, shape } = lookOf(colour)
    const gap = gapOf(tile)
    const paled = (percent: number): string => `color-mix(in oklab, ${body}, white ${percent}%)`
    const bodyPaint = emphasis === HOVERED ? paled(28) : body
    context.fillStyle = bodyPaint
    this.fillBody(links, gap)
    if (emphasis === SELECTED) {
      context.fillStyle = paled(85)
      this.fillBody(links, gap + Math.max(1, Math.round(tile / 14)))
    }
    if (tile < MIN_SHAPED_TILE) return
    context.fillStyle = emphasis === SELECTED ? `color-mix(in oklab, ${body}, black 20%)` : ink
    fillShape(context, shape, tile / 2, tile / 2, shapeRadiusOf(tile) * (emphasis === PLAIN ? 1 : 1.18))
  }

  /** Fills the tile but for `inset` on each side that has no link. */
  private fillBody(links: number, inset: number): void {
    const { context, tile } = this
    const [top, right, bottom, left] = [UP, RIGHT, DOWN, LEFT].map((side) => (links & side ? 0 : inset))
    const radii = CORNERS.map(({ sides }) => (links & sides ? 0 : Math.max(0, tile / 4 - inset)))
    const notches = CORNERS.filter(({ sides, inside }) => (links & sides) === sides && !(links & inside))
    context.beginPath()
    context.roundRect(left, top, tile - left - right, tile - top - bottom, radii)
    for (const { x, y } of notches) context.rect(x * (tile - inset), y * (tile - inset), inset, inset)
    context.fill('evenodd')
  }
}
