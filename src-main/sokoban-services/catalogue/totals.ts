import type { LevelTotals } from '@shared/games/sokoban/library-search'
import type { Entry } from './entry'

export function totalsOf(entries: Entry[]): LevelTotals {
  const sums = { boxes: 0, moves: 0, pushes: 0, difficulty: 0, overPar: 0 }
  let [solved, rated, withPar] = [0, 0, 0]
  for (const { boxes, moves, pushes, difficulty, overPar } of entries) {
    sums.boxes += boxes
    sums.moves += moves ?? 0
    sums.pushes += pushes ?? 0
    sums.difficulty += difficulty ?? 0
    sums.overPar += overPar ?? 0
    if (moves !== null) solved++
    if (difficulty !== null) rated++
    if (overPar !== null) withPar++
  }
  return {
    ...sums,
    levels: entries.filter(({ key }) => key !== null).length,
    solved,
    difficulty: rated > 0 ? Math.round(sums.difficulty / rated) : undefined,
    overPar: withPar > 0 ? Math.ceil(sums.overPar / withPar) : undefined,
  }
}
