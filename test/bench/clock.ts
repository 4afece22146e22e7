import type { Search } from '../../src-main/games/contract'
import { DEFAULT_MEMORY_BYTES } from '../../src-main/jobs/search'
import { endlessSearch } from '../support/searches'

const countsComputingTime = process.argv.includes('--cpu')

/** In seconds. With `--cpu`, for a busy machine, only the time that the process spends computing counts. */
export function clock(): number {
  if (!countsComputingTime) return performance.now() / 1000
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

/** A search that starts now, and is stopped after `seconds` by that clock. */
export function searchFor(seconds: number): Search {
  const deadline = clock() + seconds
  return endlessSearch({ seconds, memoryBytes: DEFAULT_MEMORY_BYTES, shouldStop: () => clock() >= deadline })
}
