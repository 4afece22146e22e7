export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D
export type Paint = string | CanvasGradient

/** A tile's side in a pen's units. */
export const TILE = 100

/** Draws on one tile, from 0 to 100 each way whatever its size in pixels. Shapes are SVG path data. */
export class Pen {
  constructor(readonly context: Context) {
    context.lineCap = 'round'
    context.lineJoin = 'round'
  }

  fill(shape: string, paint: Paint): void {
    this.context.fillStyle = paint
    this.context.fill(new Path2D(shape))
  }

  stroke(shape: string, paint: Paint, width: number, dashes: number[] = []): void {
    this.context.strokeStyle = paint
    this.context.lineWidth = width
    this.context.setLineDash(dashes)
    this.context.stroke(new Path2D(shape))
  }

  /** Covers the whole tile. Pixel art stays crisp when it is enlarged. */
  image(image: OffscreenCanvas): void {
    this.context.imageSmoothingEnabled = this.context.canvas.width < 2 * image.width
    this.context.imageSmoothingQuality = 'high'
    this.context.drawImage(image, 0, 0, TILE, TILE)
  }

  /** Fades from the first colour at one point to the second at another. */
  fade(from: [number, number], to: [number, number], first: string, second: string): CanvasGradient {
    return withStops(this.context.createLinearGradient(...from, ...to), first, second)
  }

  /** Fades outwards from a centre. */
  glow(x: number, y: number, radius: number, inner: string, outer: string): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), inner, outer)
  }

  within(shape: string, draw: () => void): void {
    this.context.save()
    this.context.clip(new Path2D(shape))
    draw()
    this.context.restore()
  }

  /** Draws turned about the tile's centre. */
  turned(turns: number, draw: () => void): void {
    this.transformed(new DOMMatrix().rotate(turns * 360), draw)
  }

  /** Draws flipped from left to right, if `flip` is set. */
  mirrored(flip: boolean, draw: () => void): void {
    this.transformed(new DOMMatrix().scale(flip ? -1 : 1, 1), draw)
  }

  private transformed({ a, b, c, d }: DOMMatrix, draw: () => void): void {
    this.context.save()
    this.context.transform(a, b, c, d, TILE / 2, TILE / 2)
    this.context.translate(-TILE / 2, -TILE / 2)
    draw()
    this.context.restore()
  }
}

export function rect(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`
  const [across, down] = [width - 2 * radius, height - 2 * radius]
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = (dx: number): string => `a${radiusX} ${radiusY} 0 0 1 ${dx} 0`
  return `M${x - radiusX} ${y}${half(2 * radiusX)}${half(-2 * radiusX)}z`
}

export function star(x: number, y: number, radius: number): string {
  return polygon(x, y, 10, radius, 0.48 * radius)
}

/** Points at even turns round a centre, from the top, each as far out as the next of `radii`. */
export function polygon(x: number, y: number, corners: number, ...radii: number[]): string {
  return `M${around(x, y, corners, (index) => radii[index % radii.length])
    .map((point) => point.join(' '))
    .join('L')}z`
}

/** The places at even turns round a centre, from the top. */
export function around(x: number, y: number, count: number, radiusAt: (index: number) => number): [number, number][] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count
    return [x + radiusAt(index) * Math.sin(angle), y - radiusAt(index) * Math.cos(angle)]
  })
}

export const WHOLE_TILE = rect(0, 0, TILE, TILE)

function withStops(gradient: CanvasGradient, first: string, second: string): CanvasGradient {
  gradient.addColorStop(0, first)
  gradient.addColorStop(1, second)
  return gradient
}
