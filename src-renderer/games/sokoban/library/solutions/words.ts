import { counted } from '@shared/count'
import type { Origin, Solution } from '@shared/games/sokoban/library'

export const ORIGIN_WORDS: Record<Origin, string> = {
  played: 'Played',
  assisted: 'With help',
  solver: 'Solver',
  optimiser: 'Optimiser',
  imported: 'Imported',
}

export function originOf({ origin, mine }: Solution): string {
  return origin === 'imported' && mine ? 'Your import' : ORIGIN_WORDS[origin]
}

export function scoreOf({ moves, pushes }: Solution): string {
  return `${counted(moves, 'move')}, ${counted(pushes, 'push', 'pushes')}`
}
