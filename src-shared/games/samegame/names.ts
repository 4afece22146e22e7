import { counted } from '../../count'

/** What each colour, from 1, is called and which shape it wears. */
const TILES = [
  ['red', 'heart'],
  ['blue', 'circle'],
  ['yellow', 'star'],
  ['green', 'triangle'],
  ['purple', 'diamond'],
  ['orange', 'square'],
  ['cyan', 'cross'],
  ['pink', 'moon'],
  ['grey', 'ring'],
] as const

export type Shape = (typeof TILES)[number][1]

export function colourName(colour: number): string {
  return TILES[colour - 1][0]
}

export function shapeOf(colour: number): Shape {
  return TILES[colour - 1][1]
}

/** Such as "3 red hearts". */
export function countedTiles(count: number, colour: number): string {
  const one = `${colourName(colour)} ${shapeOf(colour)}`
  return counted(count, one, one.endsWith('s') ? `${one}es` : `${one}s`)
}
