import { SEAT_COLOURS } from '@shared/games/atoms/board'
import { InputError, quoted } from '@shared/errors'
import type { ParamField, ParamValues } from '@shared/game'
import type { Params } from '../contract'

export type AtomsParams = { width: number; height: number; players: number }

export const FIELDS = [
  { name: 'width', label: 'Width', kind: 'number', min: 3, max: 16 },
  { name: 'height', label: 'Height', kind: 'number', min: 3, max: 16 },
  { name: 'players', label: 'Players', kind: 'number', min: 2, max: SEAT_COLOURS.length },
] as const satisfies ParamField[]

/** The height defaults to the width, and the players to two. */
export function parseParams(text: string): AtomsParams {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?(?:\s*p(\d+))?$/i.exec(text.trim())
  if (!match) throw new InputError(`${quoted(text)} is not a width, height and number of players, such as 8x8p2.`)
  const [, width, height = width, players = 2] = match
  const values = { width: Number(width), height: Number(height), players: Number(players) }
  for (const { name, label, min, max } of FIELDS) {
    if (values[name] < min || values[name] > max) {
      throw new InputError(`${label} must be from ${min} to ${max} in ${quoted(text)}.`)
    }
  }
  return values
}

function print({ width, height, players }: ParamValues): string {
  return `${width}x${height}p${players}`
}

export const params: Params = {
  parse: parseParams,
  print,
  problems: () => ({}),
  ofId: (id) => print(parseParams(id)),
}
