import { InputError, quoted } from '@shared/errors'
import type { ParamField, ParamValues } from '@shared/game'
import { MAX_PLAYERS } from '@shared/games/atoms/board'
import { msg } from '@shared/messages'
import type { Params } from '../contract'

export type AtomsParams = { width: number; height: number; players: number }

export const FIELDS = [
  { name: 'width', label: 'play.width', kind: 'number', min: 3, max: 16 },
  { name: 'height', label: 'play.height', kind: 'number', min: 3, max: 16 },
  { name: 'players', label: 'atoms.players', kind: 'number', min: 2, max: MAX_PLAYERS },
] as const satisfies ParamField[]

const RANGE_ERRORS = { width: 'atoms.badWidth', height: 'atoms.badHeight', players: 'atoms.badPlayers' } as const

/** The height defaults to the width, and the players to two. */
export function parseParams(text: string): AtomsParams {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?(?:\s*p(\d+))?$/i.exec(text.trim())
  if (!match) throw new InputError(msg('atoms.badParams', { text: quoted(text) }))
  const [, width, height = width, players = 2] = match
  const values = { width: Number(width), height: Number(height), players: Number(players) }
  for (const { name, min, max } of FIELDS) {
    if (values[name] < min || values[name] > max) {
      throw new InputError(msg(RANGE_ERRORS[name], { min, max, text: quoted(text) }))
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
