import type { Search } from '../contract'

/** The part of a search that starts now and lasts for `share` of its whole time, or until the whole is stopped. */
export function sliceOf(search: Search, share: number): Search {
  const seconds = search.seconds * share
  const deadline = performance.now() + seconds * 1000
  return { ...search, seconds, shouldStop: () => search.shouldStop() || performance.now() >= deadline }
}
