import { shapeOf, type Shape } from '@shared/games/samegame/names'
import { SHAPES } from '../../ui/shapes'

export interface Look {
  body: string
  /** For the shape, against the body. */
  ink: string
  /** An SVG path of about radius 1. */
  shape: string
}

const PATHS: Record<Shape, string> = {
  ...SHAPES,
  heart: 'M0 .95L-.82 .1A.55 .55 0 0 1 0-.62A.55 .55 0 0 1 .82 .1Z',
  moon: 'M.1-.92A.92 .92 0 1 0 .88 .32A.8 .8 0 0 1 .1-.92Z',
  ring: 'M.9 0A.9 .9 0 1 1-.9 0A.9 .9 0 1 1 .9 0ZM.66 0A.66 .66 0 1 0-.66 0A.66 .66 0 1 0 .66 0Z',
}

/** In the order of the colours' names. Neighbours in hue differ in lightness. */
const PAINTS = [
  ['#e0454f', '#ffe3e1'],
  ['#3a7be0', '#dfecff'],
  ['#f7c838', '#7d5600'],
  ['#2f9e5f', '#dcf8e4'],
  ['#8655cf', '#eee3ff'],
  ['#f58b33', '#6f3000'],
  ['#5ad3dc', '#075159'],
  ['#f7a3cb', '#7f1f52'],
  ['#69737f', '#eef1f5'],
]

export function lookOf(colour: number): Look {
  const [body, ink] = PAINTS[colour - 1]
  return { body, ink, shape: PATHS[shapeOf(colour)] }
}

export function themeOf(dark: boolean): { tray: string; mark: string; halo: string } {
  return dark
    ? { tray: '#242b39', mark: '#ffffff', halo: '#11141b' }
    : { tray: '#e7e1d3', mark: '#1b2130', halo: '#ffffff' }
}
