import type { Verdict } from '@shared/game'
import type { WorkMeter } from '../../lib/work-meter'
import type { SubsetSearch } from './subset-search'

/** The work that one subset gets in the first round, and how it grows from round to round. */
const FIRST_WORK = 30_000
const WORK_GROWTH = 4
/** The most work spent on looking for a smaller set, once one is minimal. */
const SMALLER_SET_WORK = 10_000_000

/**
 * Narrows a lost position down to the boxes at fault. Taking a box away never hurts the player, so a set that holds a
 * lost set is lost, and every part of a winnable set is winnable.
 */
export class Culprits {
  /** The smallest set proven lost so far, nearest to the player first, since the last push is the likeliest cause. */
  boxes: number[]
  /** Whether the rest can get home whichever of `boxes` is left out. */
  isMinimal = false
  private readonly allBoxes: number[]
  private readonly winnableSets: Set<number>[] = []

  constructor(
    private readonly search: SubsetSearch,
    private readonly meter: WorkMeter,
    player: number,
  ) {
    const { sources, level } = search.direction
    this.allBoxes = sources.toSorted((one, other) => level.distance(one, player) - level.distance(other, player))
    this.boxes = this.allBoxes
  }

  /** The meter may interrupt this at any point, which leaves the best set so far. */
  narrow(): void {
    const { isLive } = this.search.direction
    const stranded = this.allBoxes.find((box) => !isLive[box])
    if (stranded !== undefined) this.boxes = [stranded]
    else this.tryDetectedBoxes()
    this.minimise()
    this.trySmallerSets()
  }

  private tryDetectedBoxes(): void {
    const deadlock = this.search.deadlockOf(this.allBoxes)
    const named = new Set(deadlock ? [...deadlock.boxes, ...this.search.frozenBoxes()] : this.search.patternBoxes())
    // The detector may have relied on every goal needing a box, which no longer holds once some boxes are gone.
    const suspects = this.allBoxes.filter((box) => named.has(box))
    this.test(suspects, FIRST_WORK * WORK_GROWTH ** 2)
  }

  private minimise(): void {
    for (let work = FIRST_WORK; !this.isMinimal; work *= WORK_GROWTH) {
      for (let size = 1; size < this.boxes.length; size++) {
        if (this.test(this.boxes.slice(0, size), work) === 'unknown') break
      }
      const verdicts = this.boxes.toReversed().map((box) => this.test(without(this.boxes, box), work))
      this.isMinimal = !verdicts.includes('unknown')
    }
  }

  /** A minimal set need not be the smallest. Every set is tried, by size, so the first that is lost is both. */
  private trySmallerSets(): void {
    const lastWork = this.meter.work + SMALLER_SET_WORK
    for (let size = 1; size < this.boxes.length; size++) {
      for (const subset of subsetsOf(this.allBoxes, size)) {
        if (this.meter.work > lastWork || this.test(subset, lastWork - this.meter.work) !== 'winnable') return
      }
    }
  }

  /** A set that proves lost replaces `boxes`. */
  private test(subset: number[], work: number): Verdict {
    this.meter.spend(10 + subset.length + this.winnableSets.length)
    const isKnown = subset.length === 0 || this.winnableSets.some((set) => subset.every((box) => set.has(box)))
    if (isKnown) return 'winnable'
    const verdict = this.search.verdictOn(subset, work)
    if (verdict === 'winnable') this.winnableSets.push(new Set(subset))
    if (verdict === 'lost') this.boxes = subset
    return verdict
  }
}

function without(boxes: readonly number[], left: number): number[] {
  return boxes.filter((box) => box !== left)
}

/** Those of the earliest items come first. */
function* subsetsOf(items: readonly number[], size: number, end = items.length): Generator<number[]> {
  if (size === 0) return yield []
  for (let last = size - 1; last < end; last++) {
    for (const rest of subsetsOf(items, size - 1, last)) yield [...rest, items[last]]
  }
}
