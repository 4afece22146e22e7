import { InputError, quoted } from '@shared/errors'
import { MAX_DISTANCE } from '@shared/games/gripple/board'
import { msg } from '@shared/messages'
import type { Params } from '../contract'
import { pegsOfId } from './rules'

/** The distance that stands for a plain shuffle, whose parameters are empty. */
export const ANY_DISTANCE = 0

export function parseDistance(text: string): number {
  if (text.trim() === '') return ANY_DISTANCE
  const distance = Number(/^d(\d+)$/i.exec(text.trim())?.[1])
  if (distance >= 1 && distance <= MAX_DISTANCE) return distance
  throw new InputError(msg('gripple.badParams', { max: MAX_DISTANCE, text: quoted(text) }))
}

export const params: Params = {
  parse: (text) => ({ distance: parseDistance(text) }),
  print: ({ distance }) => (distance === ANY_DISTANCE ? '' : `d${distance}`),
  problems: () => ({}),
  ofId(id) {
    pegsOfId(id)
    return ''
  },
  hiddenById: true,
}
