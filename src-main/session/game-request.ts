import { InputError, isInputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'
import type { Game } from '../games/contract'
import { GAMES } from '../games/registry'
import type { Timeline } from './timeline'

export type GameRequest = { id: string } | { params?: string; seed?: string }

/** Reads what a player types: a game ID, `PARAMS#seed`, `#seed`, or parameters alone. */
export function readGameRequest(game: Game, typed: string): GameRequest {
  const text = typed.trim()
  if (!text) throw new InputError(msg('play.idMissing'))
  const hash = text.indexOf('#')
  if (hash >= 0) {
    const params = text.slice(0, hash).trim()
    return { params: params ? checkedParams(game, params) : undefined, seed: text.slice(hash + 1) }
  }
  // An ID copied from a message may have been wrapped over several lines.
  const id = text.replace(/\s+/g, '')
  const idError = errorOf(() => game.params.ofId(id))
  if (!idError) return { id: checkedId(game, id) }
  if (!text.includes(':') && !errorOf(() => game.params.parse(text))) return { params: checkedParams(game, text) }
  throw otherGameError(game, id) ?? idError
}

/** The parameters for another game like this one. An ID may carry some from which no board can be generated. */
export function repeatableParams({ game, params }: Timeline): string {
  return errorOf(() => game.params.parse(params)) ? game.info.defaultParams : params
}

function checkedId(game: Game, id: string): string {
  if (game.outcome(game.start(id, {})).status === 'won') throw new InputError(msg('play.idAlreadySolved'))
  return id
}

function checkedParams(game: Game, text: string): string {
  const ignored = game.params.ignoredText?.(text)
  if (!ignored) return text
  throw (
    otherGameError(game, text) ??
    new InputError(msg('play.paramsIgnoredText', { text: quoted(ignored), game: msg(game.info.title) }))
  )
}

function otherGameError(game: Game, id: string): InputError | undefined {
  const other = GAMES.find((other) => other !== game && !errorOf(() => other.start(id, {})))
  return other && new InputError(msg('play.idOfOtherGame', { game: msg(other.info.title) }))
}

function errorOf(attempt: () => unknown): Error | undefined {
  try {
    attempt()
    return undefined
  } catch (error) {
    if (isInputError(error)) return error
    throw error
  }
}
