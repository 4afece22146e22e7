import { offsets } from '@shared/games/sokoban/squares'
import { countBits } from '../../lib/bits'
import { architectureOf, excess } from './architecture'
import type { Bitboard } from './bitboard'
import { straysAmong } from './figures'
import { goalCells, type Layout } from './layout'
import type { PullGraph } from './pull-graph'
import type { Recipe } from './recipe'
import { orbitOf } from './symmetry'

export interface Start {
  position: number
  /** How far it is from the recipe. */
  cost: number
}

const COSTS = {
  missingPark: 10,
  extraPark: 6,
  missingPush: 2,
  extraPush: 1,
  misplacedBox: 22,
  unmovedBox: 40,
  stray: { 'off-goals': 7, outside: 7, symmetric: 3, 'nearly-solved': 0 },
  shutIn: 8,
}
/** From this many boxes, a nearly solved level may have two off their goals. */
const MANY_BOXES = 7

/** Of all the winnable positions in `graph`, the one that best follows the recipe, if it costs less than `limit`. */
export function bestStart(
  layout: Layout,
  bitboard: Bitboard,
  graph: PullGraph,
  recipe: Recipe,
  limit: number,
): Start | undefined {
  const misplaced = misplacedCounter(layout, bitboard, recipe)
  const strayCost = COSTS.stray[recipe.opening]
  const [fewestPushes, mostPushes] = recipe.pushes
  let best: Start | undefined
  for (let position = graph.size - 1; position >= 0 && graph.pushes[position] > 0; position--) {
    const [boxes, pushes] = [graph.boxes[position], graph.pushes[position]]
    const parks = graph.runs[position] - recipe.boxes
    let cost =
      COSTS.missingPark * excess(recipe.parks, parks) +
      COSTS.extraPark * excess(parks, recipe.parks) +
      COSTS.missingPush * excess(fewestPushes, pushes) +
      COSTS.extraPush * excess(pushes, mostPushes)
    if (cost >= limit) continue
    cost += COSTS.unmovedBox * countBits(graph.unmoved[position]) + COSTS.misplacedBox * misplaced(boxes)
    if (cost >= limit) continue
    if (countBits(graph.region[position]) < 3) cost += COSTS.shutIn
    cost += strayCost * straysAmong(layout, bitboard.cellsOf(boxes))
    if (cost >= limit) continue
    best = { position, cost }
    limit = cost
  }
  return best
}

/** Gives a function that counts the boxes of a set which do not stand as the recipe's opening asks. */
export function misplacedCounter(layout: Layout, bitboard: Bitboard, recipe: Recipe): (boxes: number) => number {
  const { goals } = bitboard
  switch (recipe.opening) {
    case 'off-goals':
      return (boxes) => countBits(boxes & goals)
    case 'outside': {
      const inside = bitboard.setOf(goalRoomOf(layout))
      return (boxes) => countBits(boxes & inside) / 2 + countBits(boxes & goals) / 2
    }
    case 'nearly-solved': {
      const loose = recipe.boxes >= MANY_BOXES ? 2 : 1
      return (boxes) => 2 * excess(countBits(boxes & ~goals), loose)
    }
    case 'symmetric': {
      const orbits = [...new Set(bitboard.cells.map((cell) => bitboard.setOf(orbitOf(layout, cell))))]
      return (boxes) => {
        let count = excess(countBits(boxes & goals), recipe.boxes >> 1)
        for (const orbit of orbits) if ((boxes & orbit) !== 0 && (boxes & orbit) !== orbit) count += 2
        return count
      }
    }
  }
}

/** The goals, the squares beside them, and any room that holds one. */
function goalRoomOf(layout: Layout): number[] {
  const goals = goalCells(layout)
  const rooms = architectureOf(layout).rooms.filter((room) => room.some((cell) => goals.includes(cell)))
  return [...goals, ...goals.flatMap((goal) => offsets(layout.width).map((step) => goal + step)), ...rooms.flat()]
}
