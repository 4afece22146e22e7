import { CENTRE, isOneColour, QUADRANTS, REGIONS, type Turn } from '@shared/games/gripple/board'
import type { CanvasSize } from '../../ui/BoardCanvas.svelte'
import { fillShape, SHAPES, traceCircle } from '../../ui/shapes'
import { HUBS, PLATE_RADIUS, pointOfCell, scaleFor, type Point } from './geometry'

export interface Scene {
  pegs: Uint8Array
  dark: boolean
  selected?: number
  /** A region that is part of the way round, by a clockwise angle. */
  spin?: Spin
  /** What a click would do. */
  aim?: Turn
  hint?: Turn
}

export interface Spin {
  region: number
  angle: number
}

const PEG_LOOKS = [
  { face: '#e5484d', edge: '#a82a33', ink: '#ffffff', shape: SHAPES.circle },
  { face: '#f7c52e', edge: '#b98a0b', ink: '#5c4300', shape: SHAPES.triangle },
  { face: '#3b7de8', edge: '#2252a8', ink: '#ffffff', shape: SHAPES.square },
  { face: '#2fa866', edge: '#1a7144', ink: '#ffffff', shape: SHAPES.diamond },
]
const LIGHT = {
  plate: '#e4ddcd',
  wheel: '#fffefb',
  rim: '#c5bca7',
  soft: '#585f6e',
  accent: '#3555c8',
  onAccent: '#ffffff',
  hint: '#c2570c',
}
const DARK = {
  plate: '#202632',
  wheel: '#313a4c',
  rim: '#56627a',
  soft: '#b9c1d0',
  accent: '#93adff',
  onAccent: '#10162b',
  hint: '#ffb454',
}
type Palette = typeof LIGHT

const WHEEL_RADIUS = 0.99
const PEG_RADIUS = 0.238
const HUB_RADIUS = 0.17
const ARROW_RADIUS = 0.31

export function paint(context: CanvasRenderingContext2D, size: CanvasSize, scene: Scene): void {
  const palette = scene.dark ? DARK : LIGHT
  const scale = scaleFor(size)
  context.reset()
  context.setTransform(scale, 0, 0, scale, size.width / 2, size.height / 2)
  context.lineCap = context.lineJoin = 'round'
  context.fillStyle = palette.plate
  context.roundRect(-PLATE_RADIUS, -PLATE_RADIUS, 2 * PLATE_RADIUS, 2 * PLATE_RADIUS, PLATE_RADIUS - 1.5)
  context.fill()

  // The wheels overlap, so the one that is turning is drawn again on top.
  const inHand = scene.spin?.region ?? scene.aim?.region ?? scene.selected
  QUADRANTS.forEach((_, region) => paintWheel(context, region, scene, palette))
  if (inHand === CENTRE) paintWheel(context, CENTRE, scene, palette)
  else paintRim(context, CENTRE, palette.rim, 0.014, [0.03, 0.06])
  if (scene.aim) paintRim(context, scene.aim.region, palette.soft, 0.02)
  if (scene.selected !== undefined) paintRim(context, scene.selected, palette.accent, 0.04)
  if (scene.hint) paintRim(context, scene.hint.region, palette.hint, 0.05, [0.16, 0.1])

  scene.pegs.forEach((peg, cell) => paintPeg(context, peg, placeOfPeg(cell, scene.spin)))
  HUBS.forEach((_, region) => paintHub(context, region, region === scene.selected, palette, scale))
  if (scene.aim && scene.aim.region !== scene.hint?.region) paintArrow(context, scene.aim, palette.soft, 0.04)
  if (scene.hint) paintArrow(context, scene.hint, palette.hint, 0.06)
}

function paintWheel(context: CanvasRenderingContext2D, region: number, { pegs, spin }: Scene, palette: Palette): void {
  const { x, y } = HUBS[region]
  const { cells } = REGIONS[region]
  traceCircle(context, x, y, WHEEL_RADIUS)
  context.fillStyle = palette.wheel
  context.fill()
  if (region !== CENTRE && spin?.region !== CENTRE && isOneColour(pegs, REGIONS[region])) {
    context.fillStyle = `${PEG_LOOKS[pegs[cells[0]]].face}40`
    context.fill()
  }
  paintRim(context, region, palette.rim, 0.014)
}

function paintRim(
  context: CanvasRenderingContext2D,
  region: number,
  colour: string,
  width: number,
  dashes: number[] = [],
): void {
  traceCircle(context, HUBS[region].x, HUBS[region].y, WHEEL_RADIUS)
  context.strokeStyle = colour
  context.lineWidth = width
  context.setLineDash(dashes)
  context.stroke()
  context.setLineDash([])
}

function placeOfPeg(cell: number, spin?: Spin): Point {
  const point = pointOfCell(cell)
  if (!spin || !REGIONS[spin.region].cells.includes(cell)) return point
  const hub = HUBS[spin.region]
  const angle = Math.atan2(point.y - hub.y, point.x - hub.x) + spin.angle
  return { x: hub.x + Math.SQRT1_2 * Math.cos(angle), y: hub.y + Math.SQRT1_2 * Math.sin(angle) }
}

function paintPeg(context: CanvasRenderingContext2D, peg: number, { x, y }: Point): void {
  const { face, edge, ink, shape } = PEG_LOOKS[peg]
  const height = 0.018
  context.fillStyle = edge
  traceCircle(context, x, y + height, PEG_RADIUS)
  context.fill()
  context.fillStyle = face
  traceCircle(context, x, y - height, PEG_RADIUS)
  context.fill()
  context.fillStyle = ink
  fillShape(context, shape, x, y - height, 0.1)
}

function paintHub(
  context: CanvasRenderingContext2D,
  region: number,
  selected: boolean,
  palette: Palette,
  scale: number,
): void {
  const { x, y } = HUBS[region]
  traceCircle(context, x, y, HUB_RADIUS)
  context.fillStyle = selected ? palette.accent : region === CENTRE ? palette.rim : palette.plate
  context.fill()
  // Text is set in pixels, because a font a fraction of a pixel high is shaped badly.
  context.save()
  context.scale(1 / scale, 1 / scale)
  context.font = `800 ${0.2 * scale}px Nunito, sans-serif`
  context.textAlign = 'center'
  context.fillStyle = selected ? palette.onAccent : palette.soft
  context.fillText(`${region + 1}`, x * scale, (y + 0.07) * scale)
  context.restore()
}

/** Over the top of the hub, so that it points right for clockwise and left for anticlockwise. */
function paintArrow(
  context: CanvasRenderingContext2D,
  { region, clockwise }: Turn,
  colour: string,
  width: number,
): void {
  const tip = -0.3
  context.save()
  context.translate(HUBS[region].x, HUBS[region].y)
  context.scale(clockwise ? 1 : -1, 1)
  context.strokeStyle = context.fillStyle = colour
  context.lineWidth = width
  context.beginPath()
  context.arc(0, 0, ARROW_RADIUS, Math.PI, tip)
  context.stroke()
  context.rotate(tip)
  context.translate(ARROW_RADIUS, 0)
  context.rotate(Math.PI)
  fillShape(context, SHAPES.triangle, 0, 0, 1.4 * width + 0.01)
  context.restore()
}
