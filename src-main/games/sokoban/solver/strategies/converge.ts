import type { Random } from '../../../lib/random'
import { Greedy, type GreedyStyle } from '../search/greedy'
import type { Front } from './front'
import { untilStalled, type Strategy } from './strategy'

/**
 * One attempt, in a style drawn at random, to bring the two directions together. Each searches greedily; when both
 * stall, each turns towards the other's best position, starting again from anywhere on its own best line.
 */
export function* converge(fronts: readonly Front[], random: Random, patience: number): Strategy {
  const { budget } = fronts[0].space.course.maze
  const style: GreedyStyle = {
    distance: 1,
    remaining: random.pick([2, 5, 8]),
    strays: 0,
    hotspots: 0,
    regions: random.pick([2, 4, 7]),
    closedLoops: random.pick([0, 0, 1]),
    doubt: random.pick([1.5, 2, 3]),
    repeat: random.pick([0, 1, 2]),
  }
  const aim = (front: Front, targets?: number[]): Greedy =>
    new Greedy(front.space, front.guideTo(targets), front.directPolicy(), style)
  const rounds = random.pick([3, 8])
  let searches = fronts.map((front) => aim(front).start())
  for (let idleRounds = 0, gap = Infinity; ;) {
    yield* untilStalled(budget, searches, patience / rounds)
    const narrowest = Math.min(...searches.map(({ bestScore }) => bestScore))
    idleRounds = narrowest < gap ? 0 : idleRounds + 1
    gap = Math.min(gap, narrowest)
    if (idleRounds === rounds) return
    const lines = searches.map(({ space, bestNode }) => [...space.roots, ...space.tree.lineTo(bestNode)])
    const positions = searches.map(({ space, bestNode }) => {
      space.load(bestNode)
      return space.board.boxList()
    })
    budget.memory.releaseAll()
    searches = fronts.map((front, index) => aim(front, positions[1 - index]).start(lines[index]))
  }
}
