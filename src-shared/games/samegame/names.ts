import { msg, type Message } from '../../messages'

/** Each colour's name and shape. Colours are numbered from 1. */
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

export function shapeOf(colour: number): Shape {
  return TILES[colour - 1][1]
}

/** Such as "3 red hearts". */
export function tilesOfColour(count: number, colour: number): Message {
  return msg(`samegame.${TILES[colour - 1][0]}Tiles`, { count })
}
