import type { EngineContext, Search } from '../contract'
import type { Random } from './random'

const MEMORY_BYTES = 2 ** 27

/** A search with no deadline and fixed limits. If it ends by itself, its answer is the same on every machine. */
export function untimedSearch(random: Random, context: EngineContext): Search {
  const limits = { seconds: Infinity, memoryBytes: MEMORY_BYTES, thread: 0, threads: 1 }
  return { ...context, ...limits, random, improve() {}, progress() {} }
}
