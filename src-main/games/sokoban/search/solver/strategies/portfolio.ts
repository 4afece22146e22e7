import type { Search } from '../../../../contract'
import { Memory } from '../../../../lib/memory'
import { Random } from '../../../../lib/random'
import type { WorkMeter } from '../../../../lib/work-meter'
import type { SearchDirection } from '../../../board/search-direction'
import { BestFirstSearch } from '../algorithms/best-first-search'
import { Heuristics } from '../heuristics/heuristics'
import type { SearchSpace } from '../search-space'
import { converge } from './converge'
import { followPlan } from './follow-plan'
import type { Strategy } from './strategy'

/** The work that a strategy does before the next has its turn: a few milliseconds. */
const TURN = 200_000
/** The work that the shortest attempt may do without getting any further. */
const LEAST_STALL_LIMIT = 3_000_000
/** In pushes, for the best-first search. Each further pair of threads adds one, to search differently. */
const REGION_COST = 4

/** Parts of the time for each kind of strategy. The first row is for a lone thread; racing threads take the others in turn. */
const SHARES = [
  { bestFirst: 1, plan: 4, converge: 3 },
  { bestFirst: 1, plan: 0, converge: 2 },
  { bestFirst: 0.1, plan: 4, converge: 0 },
]

/**
 * Shares one thread among the strategies. A solution interrupts this with a `SearchesMet`, so it returns only when a
 * best-first search has run out of positions, which proves that there is none.
 */
export function runPortfolio(
  forward: SearchSpace,
  backward: SearchSpace,
  { thread, threads }: Pick<Search, 'thread' | 'threads'>,
): void {
  const { meter } = forward.direction.level
  // Not the search's own generator, so that one position always gets one answer. Other text would change the answers.
  const random = new Random(`lane ${thread}`)
  const directions = [new Heuristics(forward), new Heuristics(backward)]
  const shares = SHARES[threads === 1 ? 0 : 1 + (thread % 2)]
  const entries = [
    ...directions.map((heuristics) => ({
      share: shares.bestFirst * bestFirstWeight(forward.direction),
      strategy: bestFirst(heuristics, REGION_COST + (thread >> 1)),
    })),
    { share: shares.plan, strategy: attempts(meter, (stallLimit) => followPlan(directions, random, stallLimit)) },
    {
      share: shares.converge,
      strategy: attempts(meter, (stallLimit) => converge(directions, random, stallLimit)),
    },
  ]
    .filter(({ share }) => share > 0)
    .map((entry) => ({ ...entry, memory: new Memory(meter), spent: 0 }))
  for (;;) {
    const entry = entries.reduce((least, other) => (other.spent < least.spent ? other : least))
    const { work } = meter
    meter.memory = entry.memory
    while (meter.work < work + TURN) if (entry.strategy.next().done) return
    entry.spent += (meter.work - work) / entry.share
  }
}

/** Best-first search does well when boxes can be arranged in few ways, and badly when in very many. */
function bestFirstWeight({ level, isLive }: SearchDirection): number {
  const squares = level.floor.filter((square) => isLive[square]).length
  const bits = level.boxes.reduce((sum, _, box) => sum + Math.log2(Math.max(1, squares - box) / (box + 1)), 0)
  return bits < 24 ? 8 : bits < 32 ? 3 : bits < 48 ? 1 : 0.3
}

function* bestFirst(heuristics: Heuristics, regionCost: number): Strategy {
  const search = new BestFirstSearch(heuristics.space, heuristics.assignment(), regionCost)
  while (search.step()) yield
}

/** An attempt tends to succeed soon or never, so make many: most with a low stall limit, and a few with a high one. */
function* attempts(meter: WorkMeter, attempt: (stallLimit: number) => Strategy): Strategy {
  for (let count = 1; ; count++) {
    yield* attempt(LEAST_STALL_LIMIT * luby(count))
    meter.memory.releaseAll()
    // Even an attempt that ends at once must use up its turn.
    meter.spend(TURN / 10)
    yield
  }
}

/** The sequence 1, 1, 2, 1, 1, 2, 4, …, from index 1, which gives each length an equal part of the time. */
function luby(index: number): number {
  const half = 2 ** Math.floor(Math.log2(index))
  return index === 2 * half - 1 ? half : luby(index - half + 1)
}
