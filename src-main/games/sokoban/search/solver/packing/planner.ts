import type { SearchDirection } from '../../../board/search-direction'
import { NO_NODE } from '../../position-table'
import { Fess, type FessStyle } from '../algorithms/fess'
import type { Step } from '../heuristics/plan'
import { untilStalled } from '../strategies/strategy'
import { packingOrder } from './packing-order'
import { Unpacking, type UnpackingStyle } from './unpacking'

const STYLE: FessStyle = { outOfPlanFirst: false, countsLoops: false, moveCost: 1, repeatCost: 1, penaltyCost: 0 }

/** Unpacks the targets of `direction` as far as `stallLimit` allows, and returns the way back as steps. */
export function* findPackingOrder(
  direction: SearchDirection,
  reverse: SearchDirection,
  stallLimit: number,
  style: UnpackingStyle,
): Generator<void, Step[] | undefined, void> {
  // Boxes that all start on targets have no order to be put in.
  if (direction.sources.every((square) => direction.isTarget[square])) return undefined
  const space = new Unpacking(reverse, direction, style)
  const search = new Fess(space, space, undefined, STYLE).start()
  const unpacking = untilStalled(direction.level.meter, [search], stallLimit)
  while (!space.isFinished && !unpacking.next().done) yield
  return search.bestNode === NO_NODE ? undefined : packingOrder(space, search.bestNode)
}
