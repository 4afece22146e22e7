import { countShared, hasBit } from '../../../../lib/bits'
import { nearnessOf, UNREACHABLE } from '../../../board/lone-box'
import type { SearchDirection } from '../../../board/search-direction'

/** Part of a packing order: with every `kept` square holding a box, fill the `wanted` ones in any order. */
export interface Step {
  kept: readonly number[]
  wanted: readonly number[]
}

/**
 * Where boxes should wait, so as not to be shut out by those packed before them: where the plan's `latest` steps can
 * draw on them, or where the step to come that is `scarcest` of boxes can. A box anywhere else is out of plan.
 */
export type SupplyRule = 'latest' | 'scarcest'

export const KEPT = 1
export const WANTED = 2
export const OUT_OF_PLAN = 4

export interface Stage {
  keptCount: number
  kept: Int32Array
  wanted: Int32Array
  outOfPlan: Int32Array
  /** `KEPT`, `WANTED`, `OUT_OF_PLAN` or 0, by square. */
  roles: Uint8Array
  /** By square, the moves of a lone box to where the step needs one. */
  nearness: Int32Array
  /** The moves that the plan has left when this stage begins. */
  remaining: number
}

/** Turns steps into tables, last first. */
export function stagesOf(
  direction: SearchDirection,
  steps: readonly Step[],
  supplyRule: SupplyRule = 'latest',
): Stage[] {
  const { level } = direction
  const start = level.setOf(direction.sources)
  const lastFirst = steps.toReversed()
  const nearnesses = lastFirst.map((step, index) => nearnessFor(direction, step, lastFirst[index - 1]))
  // The squares from which a box can be brought to one that a step wants.
  const feeders = lastFirst.map(({ wanted }, index) =>
    level.setOf(wanted.length > 0 ? level.floor.filter((square) => nearnesses[index][square] !== UNREACHABLE) : []),
  )
  const latest = level.setOf([])
  for (const squares of feeders) {
    if (countShared(latest, start) * 3 < direction.sources.length)
      squares.forEach((bits, word) => (latest[word] |= bits))
  }
  let supply = latest
  let remaining = 0
  return lastFirst.map(({ kept, wanted }, index) => {
    const fed = countShared(feeders[index], start)
    if (supplyRule === 'scarcest' && fed > 0 && fed < countShared(supply, start)) supply = feeders[index]
    const roles = level.flags([])
    for (const square of level.floor) if (!hasBit(supply, level.bitOf[square])) roles[square] = OUT_OF_PLAN
    for (const square of kept) roles[square] = KEPT
    for (const square of wanted) roles[square] = WANTED
    remaining += Math.max(1, wanted.length)
    level.meter.spend(4 * level.floor.length)
    const outOfPlan = level.setOf(level.floor.filter((square) => roles[square] === OUT_OF_PLAN))
    return {
      keptCount: kept.length,
      kept: level.setOf(kept),
      wanted: level.setOf(wanted),
      outOfPlan,
      roles,
      nearness: nearnesses[index],
      remaining,
    }
  })
}

/** A step that wants nothing moves one of its kept boxes, to where the `next` keeps it. */
function nearnessFor({ loneBox }: SearchDirection, { kept, wanted }: Step, next: Step | undefined): Int32Array {
  const later = wanted.length === 0 && next ? next.kept : kept
  loneBox.setWalls(kept.filter((square) => later.includes(square)))
  return nearnessOf(loneBox.distancesTo([...wanted, ...later.filter((square) => !kept.includes(square))]))
}
