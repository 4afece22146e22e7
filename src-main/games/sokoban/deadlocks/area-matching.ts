import { connect, FlowNode, overfullNodes } from '../../lib/max-flow'
import { BOX, type Board } from '../board/board'
import type { SearchDirection } from '../board/search-direction'

/**
 * Boxes that outnumber all the goals that they could be pushed to, or none. `isFixed` flags walls and frozen boxes.
 * It is a maximum flow between areas: sets of squares between which a box can be pushed either way. It ignores which
 * side of a box the player can get to, so it finds less than `Matching`, but that needs a bit for each goal at each
 * side of each square: 200 MB for 10,000 boxes on 200x200.
 */
export function unmatchedInAreas(direction: SearchDirection, board: Board, isFixed: Uint8Array): number[] {
  const areaOf = areasOf(direction, board, isFixed)
  const boxes = board.boxList()
  const overfull = new Set<FlowNode | undefined>(overfullNodes(boxes.flatMap((box) => areaOf[box] ?? [])))
  return boxes.filter((box) => overfull.has(areaOf[box]))
}

/** By square; a frozen or dead one has none. */
function areasOf(
  { level, isLive, isTarget, pulls }: SearchDirection,
  { cells }: Board,
  isFixed: Uint8Array,
): (FlowNode | undefined)[] {
  const steps = [...level.steps]
  const canPush = (square: number, step: number): boolean =>
    !isFixed[square + step] && !isFixed[pulls ? square + 2 * step : square - step] && isLive[square + step] === 1
  const areaOf = new Array<FlowNode | undefined>(cells.length).fill(undefined)
  const oneWayPushes: { from: FlowNode; landing: number }[] = []

  for (const first of level.floor) {
    if (areaOf[first] || isFixed[first] || !isLive[first]) continue
    const area = (areaOf[first] = new FlowNode())
    const members = [first]
    for (const square of members) {
      area.surplus += (cells[square] === BOX ? 1 : 0) - isTarget[square]
      for (const step of steps) {
        if (areaOf[square + step] === area || !canPush(square, step)) continue
        if (canPush(square + step, -step)) {
          areaOf[square + step] = area
          members.push(square + step)
        } else oneWayPushes.push({ from: area, landing: square + step })
      }
    }
  }
  for (const { from, landing } of oneWayPushes) connect(from, areaOf[landing]!)
  return areaOf
}
