import type { Grid, Phase } from '@shared/game'
import type { Frame } from '../../play/animator.svelte'
import type { CanvasSize } from '../../ui/BoardCanvas.svelte'
import { fillShape } from '../../ui/shapes'
import { lookOf, themeOf } from './looks'
import { offsetsOf, popScale, stacksOf, travelled, type Stack } from './motion'
import { cornerOf, place, type Placement } from './placement'
import { gapOf, HOVERED, SELECTED, shapeRadiusOf } from './sprites'
import { TileImage } from './tile-image'

export interface Scene extends Frame {
  dark: boolean
  hovered?: number[]
  selected?: number[]
  hinted?: number[]
  cursor?: number
}

/** More popping tiles than this lose their shapes and round corners, to keep up the frame rate. */
const MAX_DETAILED_POPS = 300

/** Draws one board on one canvas size. */
class Painter {
  private readonly placement: Placement
  private readonly tileImage: TileImage
  private stacks: Stack[] = []
  private preparedPhase?: Phase

  constructor(
    readonly grid: Grid,
    readonly size: CanvasSize,
  ) {
    this.placement = place(grid, size)
    this.tileImage = new TileImage(grid, this.placement.tile)
  }

  paint(context: CanvasRenderingContext2D, scene: Scene): void {
    const { left, top, tile, rim } = this.placement
    const { width, height } = this.tileImage.canvas
    const { phase, hinted, cursor } = scene
    if (!phase || phase !== this.preparedPhase) this.prepare(scene)

    context.reset()
    context.translate(left, top)
    context.fillStyle = themeOf(scene.dark).tray
    context.beginPath()
    context.roundRect(-rim, -rim, width + 2 * rim, height + 2 * rim, rim + tile / 4)
    context.fill()
    context.drawImage(this.tileImage.canvas, 0, 0)
    if (phase?.kind === 'remove') this.paintPop(context, phase, scene)
    else this.paintTravel(context, scene)
    if (hinted) this.paintMark(context, this.outlineOf(hinted), scene)
    if (cursor === undefined) return
    const ring = new Path2D()
    ring.roundRect(...cornerOf(cursor, this.grid.width, tile), tile, tile, tile / 4)
    this.paintMark(context, ring, scene)
  }

  private prepare({ phase, hovered = [], selected = [] }: Scene): void {
    const { cells, width } = this.grid
    const colours = cells.slice()
    if (phase?.kind === 'remove') for (const cell of phase.changed) colours[cell] = 0
    const emphases = new Uint8Array(cells.length)
    for (const cell of hovered) emphases[cell] = HOVERED
    for (const cell of selected) emphases[cell] = SELECTED
    const offsets = offsetsOf(phase, cells.length)
    this.tileImage.update(colours, emphases, offsets)
    this.stacks = stacksOf(offsets, width)
    this.preparedPhase = phase
  }

  /** Covers each travelling stack with the tray's colour, and then copies it to where it has got. */
  private paintTravel(context: CanvasRenderingContext2D, { progress }: Scene): void {
    const { stacks, grid, tileImage } = this
    const { tile } = this.placement
    const longestFall = stacks.reduce((most, { down }) => Math.max(most, down), 0)
    for (const { top, tiles } of stacks) context.fillRect(...cornerOf(top, grid.width, tile), tile, tiles * tile)
    for (const stack of stacks) {
      const [x, y] = cornerOf(stack.top, grid.width, tile)
      const way = travelled(stack, longestFall, progress) * tile
      const [toX, toY] = [x + Math.round(stack.across * way), y + Math.round(stack.down * way)]
      context.drawImage(tileImage.canvas, x, y, tile, stack.tiles * tile, toX, toY, tile, stack.tiles * tile)
    }
  }

  private paintPop(
    context: CanvasRenderingContext2D,
    { changed, values }: Phase,
    { progress, backwards }: Scene,
  ): void {
    const { tile } = this.placement
    const { body, ink, shape } = lookOf(backwards ? values[0] : this.grid.cells[changed[0]])
    context.fillStyle = body
    changed.forEach((cell, index) => {
      const scale = popScale(index, changed.length, backwards ? 1 - progress : progress)
      const [x, y] = cornerOf(cell, this.grid.width, tile)
      const side = (tile - 2 * gapOf(tile)) * scale
      const inset = (tile - side) / 2
      if (changed.length > MAX_DETAILED_POPS) return context.fillRect(x + inset, y + inset, side, side)
      context.beginPath()
      context.roundRect(x + inset, y + inset, side, side, tile / 4)
      context.fill()
      context.fillStyle = ink
      fillShape(context, shape, x + tile / 2, y + tile / 2, shapeRadiusOf(tile) * scale)
      context.fillStyle = body
    })
  }

  private outlineOf(region: number[]): Path2D {
    const { width } = this.grid
    const { tile } = this.placement
    const inside = new Set(region)
    const outline = new Path2D()
    const edge = (x: number, y: number, across: number, down: number): void => {
      outline.moveTo(x, y)
      outline.lineTo(x + across, y + down)
    }
    for (const cell of region) {
      const [x, y] = cornerOf(cell, width, tile)
      if (!inside.has(cell - width)) edge(x, y, tile, 0)
      if (!inside.has(cell + width)) edge(x, y + tile, tile, 0)
      if (cell % width === 0 || !inside.has(cell - 1)) edge(x, y, 0, tile)
      if ((cell + 1) % width === 0 || !inside.has(cell + 1)) edge(x + tile, y, 0, tile)
    }
    return outline
  }

  /** A line with a halo, which shows on every colour. */
  private paintMark(context: CanvasRenderingContext2D, path: Path2D, { dark }: Scene): void {
    const { mark, halo } = themeOf(dark)
    const thickness = Math.min(this.placement.rim, Math.max(2 * this.size.ratio, this.placement.tile / 14))
    context.lineCap = 'round'
    context.strokeStyle = halo
    context.lineWidth = 2 * thickness
    context.stroke(path)
    context.strokeStyle = mark
    context.lineWidth = thickness
    context.stroke(path)
  }
}

/** Gives a function that draws any scene, and keeps its painter while the board and the canvas stay the same. */
export function boardDrawer(): (context: CanvasRenderingContext2D, size: CanvasSize, scene: Scene) => void {
  let painter: Painter | undefined
  return (context, size, scene) => {
    if (painter?.grid !== scene.grid || painter.size !== size) painter = new Painter(scene.grid, size)
    painter.paint(context, scene)
  }
}
