import type { LevelOrder, LevelSort } from '@shared/games/sokoban/library-search'
import type { Entry } from './entry'

type Value = number | string

const VALUE_OF: Record<LevelSort, (entry: Entry, place: number) => Value | null> = {
  place: (_, place) => place,
  title: ({ titleOrder }) => titleOrder,
  size: ({ width, height }) => width * height,
  boxes: ({ boxes }) => boxes,
  difficulty: ({ difficulty }) => difficulty,
  moves: ({ moves }) => moves,
  pushes: ({ pushes }) => pushes,
  overPar: ({ overPar }) => overPar,
  date: ({ date }) => date,
}

/** Sorts entries that are in the library's order. */
export function sortEntries(entries: Entry[], { by, descending }: LevelOrder): Entry[] {
  const values = entries.map(VALUE_OF[by])
  const [before, after] = descending ? [1, -1] : [-1, 1]
  // Sorting places by a flat list of values is several times faster than sorting the entries themselves.
  const places = values.map((_, place) => place).filter((place) => values[place] !== null)
  places.sort((one, other) => (values[one]! < values[other]! ? before : values[one] === values[other] ? 0 : after))
  return places.map((place) => entries[place]).concat(entries.filter((_, place) => values[place] === null))
}
