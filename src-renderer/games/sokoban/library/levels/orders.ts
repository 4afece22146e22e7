import { LEVEL_SORTS, type LevelOrder, type LevelSort } from '@shared/games/sokoban/library-search'
import { msg, type Message } from '@shared/messages'

export const SORT_OPTIONS = Object.fromEntries(
  LEVEL_SORTS.map((by) => [by, { label: msg(`table.by.${by}`) }]),
) as Record<LevelSort, { label: Message }>

/** The way round that is usually wanted: the newest first, and the furthest from par. */
export function orderBy(by: LevelSort): LevelOrder {
  return { by, descending: by === 'date' || by === 'overPar' }
}
