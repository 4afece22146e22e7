import { InputError, quoted } from '@shared/errors'
import { msg } from '@shared/messages'
import { atoms } from './atoms'
import type { Game } from './contract'
import { gripple } from './gripple'
import { samegame } from './samegame'
import { sokoban } from './sokoban/game'

export const GAMES: readonly Game[] = [sokoban, samegame, gripple, atoms]

export function gameNamed(name: string): Game {
  const game = GAMES.find(({ info }) => info.name === name)
  if (!game) throw new InputError(msg('play.unknownGame', { name: quoted(name) }))
  return game
}
