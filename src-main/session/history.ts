import type { Move } from '@shared/game'
import type { MoveSource, Step } from '@shared/play'

/** A tree of steps, and the line through it that is being played. Steps are only ever added. */
export class History {
  /** The moves from the root to the tip. */
  readonly line: Move[] = []
  /** The numbers of the steps along the line. */
  private readonly path: number[] = []
  /** The numbers of the steps that start at each position, keyed by `parent:ply`. */
  private readonly stepsAtFork = new Map<string, number[]>()

  constructor(
    readonly steps: Step[] = [],
    tip = 0,
  ) {
    steps.forEach((step, index) => this.index(step, index + 1))
    this.follow(tip)
  }

  get tip(): number {
    return this.path.at(-1) ?? 0
  }

  /**
   * Makes the line run through `moves` from `ply`. If the same moves were made here before, their step is reused, so
   * that what followed it can still be redone. The first `excludedSteps` steps are never reused.
   */
  add(ply: number, moves: readonly Move[], source: MoveSource, excludedSteps = 0): void {
    if (this.stepBefore(ply + 1) > excludedSteps && this.continuesWith(ply, moves, source)) return
    const parent = this.stepBefore(ply)
    const repeated = this.forksAt(parent, ply).find((number) => {
      const step = this.step(number)
      const isSame = step.moves.length === moves.length && startsWith(step.moves, 0, moves)
      return number > excludedSteps && step.source === source && isSame
    })
    if (repeated) return this.follow(this.latestLeaf(repeated))
    const step = { parent, ply, moves: [...moves], source }
    const number = this.steps.push(step)
    this.index(step, number)
    this.path.length = this.pathIndexOf(ply - 1) + 1
    this.extend(number)
  }

  /** Makes the line the one from the root to step `tip`. */
  follow(tip: number): void {
    this.path.length = this.line.length = 0
    for (const number of this.ancestry(tip)) this.extend(number)
  }

  /** The step that holds the last of the first `ply` moves. With `ply`, it names a position in the whole tree. */
  stepBefore(ply: number): number {
    return this.path[this.pathIndexOf(ply - 1)] ?? 0
  }

  /** The ply at which the step before `ply` begins. */
  previousBoundary(ply: number): number {
    return ply > 0 ? this.step(this.stepBefore(ply)).ply : 0
  }

  /** The ply at which the step after `ply` ends. */
  nextBoundary(ply: number): number {
    const next = this.path[this.pathIndexOf(ply) + 1]
    return next ? this.step(next).ply : this.line.length
  }

  /** Who chose the moves from `start` up to `end`. */
  sources(start: number, end: number): Set<MoveSource> {
    if (end <= start) return new Set()
    const numbers = this.path.slice(this.pathIndexOf(start), this.pathIndexOf(end - 1) + 1)
    return new Set(numbers.map((number) => this.step(number).source))
  }

  /** The steps that end a line, oldest first. */
  leaves(): number[] {
    const isContinued = new Uint8Array(this.steps.length + 1)
    for (const { parent, ply } of this.steps) {
      if (parent && ply === this.step(parent).ply + this.step(parent).moves.length) isContinued[parent] = 1
    }
    const leaves: number[] = []
    for (let number = 1; number <= this.steps.length; number++) if (!isContinued[number]) leaves.push(number)
    return leaves
  }

  /** The steps from the root to `tip`. */
  ancestry(tip: number): number[] {
    const numbers: number[] = []
    for (let number = tip; number; number = this.step(number).parent) numbers.push(number)
    return numbers.reverse()
  }

  step(number: number): Step {
    return this.steps[number - 1]
  }

  /** The source must match too: a player who repeats an engine's moves gets new steps, which count as their own. */
  private continuesWith(ply: number, moves: readonly Move[], source: MoveSource): boolean {
    if (!startsWith(this.line, ply, moves)) return false
    return [...this.sources(ply, ply + moves.length)].every((earlier) => earlier === source)
  }

  private extend(number: number): void {
    const { ply, moves } = this.step(number)
    this.line.length = ply
    for (const move of moves) this.line.push(move)
    this.path.push(number)
  }

  private latestLeaf(from: number): number {
    let leaf = from
    for (let next; (next = this.continuations(leaf).at(-1));) leaf = next
    return leaf
  }

  private continuations(number: number): number[] {
    const { ply, moves } = this.step(number)
    return this.forksAt(number, ply + moves.length)
  }

  private forksAt(parent: number, ply: number): number[] {
    return this.stepsAtFork.get(`${parent}:${ply}`) ?? []
  }

  private index({ parent, ply }: Step, number: number): void {
    this.stepsAtFork.set(`${parent}:${ply}`, [...this.forksAt(parent, ply), number])
  }

  /** Where in the path the step that holds move `index` is; -1 before the first. */
  private pathIndexOf(index: number): number {
    let [low, high] = [-1, this.path.length - 1]
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if (this.step(this.path[middle]).ply <= index) low = middle
      else high = middle - 1
    }
    return low
  }
}

/** Whether `line` holds `moves` from `offset` on. */
export function startsWith(line: readonly Move[], offset: number, moves: readonly Move[]): boolean {
  return offset + moves.length <= line.length && moves.every((move, i) => move === line[offset + i])
}
