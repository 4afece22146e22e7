import { SHAPES } from '../../ui/shapes'

/** By seat: red, blue, green, yellow, purple and teal. */
export const SEAT_LOOKS = [
  { light: '#dc3545', dark: '#ff6b70', shape: SHAPES.diamond },
  { light: '#2b6be0', dark: '#62a0ff', shape: SHAPES.square },
  { light: '#1d9150', dark: '#4cd187', shape: SHAPES.triangle },
  { light: '#bd8500', dark: '#f7cb3d', shape: SHAPES.star },
  { light: '#9445d6', dark: '#c68cff', shape: SHAPES.cross },
  { light: '#0b8f9e', dark: '#3fd6df', shape: SHAPES.circle },
]

const LIGHT = { plate: '#e4ddcd', tile: '#fffefb', neutral: '#b4b4b4', ink: '#232936', hint: '#c2570c' }
const DARK = { plate: '#11141b', tile: '#232a37', neutral: '#666b74', ink: '#e9ecf3', hint: '#ffb454' }
export type Palette = typeof LIGHT & { seats: string[] }

export function paletteOf(dark: boolean): Palette {
  return { ...(dark ? DARK : LIGHT), seats: SEAT_LOOKS.map((look) => (dark ? look.dark : look.light)) }
}

const IDLE_POINTER = '#d3d3d3'

/** A CSS cursor: an arrow in the seat's colour with its shape beside it, or light grey for no seat. */
export function pointerOf(seat?: number): string {
  const look = seat === undefined ? undefined : SEAT_LOOKS[seat]
  const badge = look ? `<path d="${look.shape}" transform="translate(23 23) scale(6)" stroke-width=".25"/>` : ''
  const picture =
    `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" fill="${look?.light ?? IDLE_POINTER}" ` +
    `stroke="${look ? 'white' : 'dimgrey'}" stroke-linejoin="round">` +
    `<path d="M2 2V22L7.5 17L11 25L14.5 23.5L11 15.5H18Z" stroke-width="1.5"/>${badge}</svg>`
  return `url('data:image/svg+xml,${encodeURIComponent(picture)}') 2 2, default`
}
