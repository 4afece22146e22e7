import type { Game } from '../../src-main/games/contract'
import { wordsOf, type Lesson } from '../../src-main/games/lesson'

export function startOf<State>(game: Game<State>, { id, setup }: Lesson['board']): State {
  return game.start(id, setup)
}

/** The moves of each try in a lesson's demonstration. The last is the one that works. */
export function triesOf({ scenes }: Lesson): string[][] {
  const tries: string[][] = [[]]
  for (const { restarts, moves } of scenes) {
    if (restarts) tries.push([])
    tries.at(-1)!.push(...wordsOf(moves))
  }
  return tries
}
