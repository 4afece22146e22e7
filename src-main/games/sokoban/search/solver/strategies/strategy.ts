import type { WorkMeter } from '../../../../lib/work-meter'
import type { Cell, MacroSearch } from '../algorithms/macro-search'

/** A search that yields often, so that many can share a thread. It ends if it gives up. */
export type Strategy = Generator<void, void, void>

const STEPS_PER_TURN = 8

/** Gives the searches equal work until none has improved on its best node for `stallLimit` work, or one has no move left. */
export function* untilStalled(meter: WorkMeter, searches: readonly MacroSearch<Cell>[], stallLimit: number): Strategy {
  const spent = searches.map(() => 0)
  for (let idle = 0; idle < stallLimit;) {
    const turn = spent.indexOf(Math.min(...spent))
    const search = searches[turn]
    const { bestScore } = search
    const { work } = meter
    for (let step = 0; step < STEPS_PER_TURN; step++) if (!search.step()) return
    spent[turn] += meter.work - work
    idle = search.bestScore < bestScore ? 0 : idle + meter.work - work
    yield
  }
}
