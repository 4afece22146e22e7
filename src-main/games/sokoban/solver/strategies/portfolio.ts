import type { Search } from '../../../contract'
import { Random } from '../../../lib/random'
import type { Course } from '../board/course'
import type { Budget } from '../budget'
import { Memory } from '../memory'
import type { Space } from '../search/space'
import { Sweep } from '../search/sweep'
import { converge } from './converge'
import { followPlan } from './follow-plan'
import { Front } from './front'
import type { Strategy } from './strategy'

/** The work that a strategy does before the next has its turn: a few milliseconds. */
const TURN = 200_000
/** The work that the shortest attempt may do without getting any further. */
const LEAST_PATIENCE = 3_000_000
/** In pushes, for a sweep. Each further pair of threads adds one, to search differently. */
const REGION_COST = 4

/** Parts of the time for each kind of strategy. The first row is for a lone thread; racing threads take the others in turn. */
const SHARES = [
  { sweep: 1, plan: 4, converge: 3 },
  { sweep: 1, plan: 0, converge: 2 },
  { sweep: 0.1, plan: 4, converge: 0 },
]

/**
 * Shares one thread among the strategies. A solution interrupts this with a `Meeting`, so it returns only when a sweep
 * has run out of positions, which proves that there is none.
 */
export function runPortfolio(forward: Space, backward: Space, { thread, threads }: Search): void {
  const { budget } = forward.course.maze
  // Not the search's own generator, so that one position always gets one answer.
  const random = new Random(`lane ${thread}`)
  const fronts = [new Front(forward), new Front(backward)]
  const shares = SHARES[threads === 1 ? 0 : 1 + (thread % 2)]
  const players = [
    ...fronts.map((front) => ({
      share: shares.sweep * sweepWorth(forward.course),
      strategy: sweep(front, REGION_COST + (thread >> 1)),
    })),
    { share: shares.plan, strategy: attempts(budget, (patience) => followPlan(fronts, random, patience)) },
    {
      share: shares.converge,
      strategy: attempts(budget, (patience) => converge(fronts, random, patience)),
    },
  ]
    .filter(({ share }) => share > 0)
    .map((player) => ({ ...player, memory: new Memory(budget), spent: 0 }))
  for (;;) {
    const player = players.reduce((neediest, other) => (other.spent < neediest.spent ? other : neediest))
    const { work } = budget
    budget.memory = player.memory
    while (budget.work < work + TURN) if (player.strategy.next().done) return
    player.spent += (budget.work - work) / player.share
  }
}

/** A sweep is the best bet when boxes can be arranged in few ways, and hopeless when in very many. */
function sweepWorth({ maze, isLive }: Course): number {
  const squares = maze.floor.filter((square) => isLive[square]).length
  const bits = maze.boxes.reduce((sum, _, box) => sum + Math.log2(Math.max(1, squares - box) / (box + 1)), 0)
  return bits < 24 ? 8 : bits < 32 ? 3 : bits < 48 ? 1 : 0.3
}

function* sweep(front: Front, regionCost: number): Strategy {
  const search = new Sweep(front.space, front.assignment(), regionCost)
  while (search.step()) yield
}

/** An attempt tends to succeed soon or never, so make many: most with little patience, and a few with much. */
function* attempts(budget: Budget, attempt: (patience: number) => Strategy): Strategy {
  for (let count = 1; ; count++) {
    yield* attempt(LEAST_PATIENCE * luby(count))
    budget.memory.releaseAll()
    // Even an attempt that ends at once must use up its turn.
    budget.spend(TURN / 10)
    yield
  }
}

/** The sequence 1, 1, 2, 1, 1, 2, 4, …, from index 1, which gives each length an equal part of the time. */
function luby(index: number): number {
  const half = 2 ** Math.floor(Math.log2(index))
  return index === 2 * half - 1 ? half : luby(index - half + 1)
}
