import { readdirSync, readFileSync } from 'node:fs'
import { readPack } from '../../src-main/games/sokoban/formats/pack'
import type { ParsedPack } from '../../src-main/games/sokoban/formats/parsed'

const FOLDER = 'resources/levels'

/** In the order of play. */
export const SHIPPED_FILES = readdirSync(FOLDER).sort()

/** `name` is the file's, with or without its number and extension. */
export function shippedPack(name: string): ParsedPack {
  const file = SHIPPED_FILES.find((file) => file === name || file.slice('NN-'.length) === `${name}.sok`)
  return readPack(readFileSync(`${FOLDER}/${file}`))
}
