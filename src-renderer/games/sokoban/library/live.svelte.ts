import { liveOn, type Live } from '../../../state/live.svelte'

/** Asks again whenever the query or the library changes. Call it while a component starts. */
export function live<Value, Query>(query: () => Query, ask: (query: Query) => Promise<Value>): Live<Value, Query> {
  return liveOn('libraryChanged', query, ask)
}

/** Like `live`, for an answer that has ratings in it. */
export function liveRated<Value, Query>(query: () => Query, ask: (query: Query) => Promise<Value>): Live<Value, Query> {
  return liveOn(['libraryChanged', 'levelsRated'], query, ask)
}
