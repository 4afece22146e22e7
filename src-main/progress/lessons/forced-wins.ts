import type { LessonEntry } from '@shared/lessons'
import { msg } from '@shared/messages'
import type { Game } from '../../games/contract'
import type { ForcedWinOrder } from '../../games/lesson'

/** The generated lessons are numbered from 1, without end. Results are stored under these names. */
export function nameOfForcedWin(number: number): string {
  return `win-${number}`
}

export function numberOfForcedWin(name: string): number | undefined {
  const digits = /^win-([1-9]\d{0,5})$/.exec(name)?.[1]
  return digits ? Number(digits) : undefined
}

/** Past the end of the game's list, its kinds of position come round again. */
export function orderOfForcedWin({ forcedWins = [] }: Game, number: number): ForcedWinOrder | undefined {
  return forcedWins[(number - 1) % forcedWins.length]
}

export function entryOfForcedWin(number: number, { turns }: ForcedWinOrder): LessonEntry {
  return {
    name: nameOfForcedWin(number),
    stage: 'forcedWins',
    number,
    title: msg('lessons.winIn', { turns }),
    idea: msg('lessons.forcedWinIdea'),
  }
}
