import type { Solution } from '@shared/games/sokoban/library'
import { msg, type Label, type Message } from '@shared/messages'

export function originOf({ origin, mine }: Solution): Label {
  return origin === 'imported' && mine ? 'solutions.ownImport' : `solutions.${origin}`
}

export function countsMessage({ moves, pushes }: Solution): Message {
  return msg('sokoban.counts', { moves, pushes })
}
