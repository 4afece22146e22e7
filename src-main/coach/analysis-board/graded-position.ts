import type { Candidate, StepPlace } from '@shared/coach'
import type { Goal, Move } from '@shared/game'
import type { GradedLine, GradedStep, Grading } from '@shared/grades'
import { betterAnalysis } from '../../games/analysis'
import { rankCandidates } from '../../games/grading'
import { splitByEffort, type Timeline } from '../../session/timeline'
import { gradeOf, isFinal } from './grades'

/** More signs than this could not be read, and would slow the window. */
const MAX_MARKED = 300
const MAX_LINES = 4
/** A longer preview is hard to follow. */
const OPENING_STEPS = 5

/** All that has been found about the steps of one position. A later search only adds to it. */
export class GradedPosition {
  /** How many searches, each longer than the last, have run to their end. */
  roundsDone = 0
  private readonly state: unknown
  /** By their steps' moves. */
  private readonly candidates = new Map<string, Candidate>()
  private readonly places = new Map<string, StepPlace>()
  private ranked: Candidate[] = []

  /** What is known of `earlier` is kept, if only moves that cost nothing lie between the two. */
  constructor(
    private readonly timeline: Timeline,
    private readonly goal: Goal,
    readonly version: number,
    earlier?: GradedPosition,
  ) {
    this.state = timeline.state
    if (earlier?.timeline !== timeline || earlier.goal !== goal) return
    if (earlier.state === this.state) this.add(earlier.ranked)
    else if (this.isWalkFrom(earlier)) this.add(this.restate(earlier))
    else return
    this.roundsDone = earlier.roundsDone
  }

  get best(): Candidate | undefined {
    return this.ranked.at(0)
  }

  add(candidates: readonly Candidate[]): void {
    for (const candidate of candidates) {
      const key = candidate.step.join(' ')
      const old = this.candidates.get(key)
      // Two estimates of an advantage tie, and the newer is then kept, unless it is still empty.
      const isEmpty = candidate.value === undefined && candidate.verdict === 'unknown'
      if (old && (isEmpty || isShortened(candidate, old))) continue
      this.candidates.set(key, old ? { ...betterAnalysis(this.goal, candidate, old), step: old.step } : candidate)
    }
    this.ranked = rankCandidates(this.goal, [...this.candidates.values()])
  }

  lineOf(step: Move[]): Move[] | undefined {
    return this.candidates.get(step.join(' '))?.line
  }

  /** The first few steps of the line that starts with `step`. */
  openingOf(step: Move[]): Move[] {
    const steps: Move[][] = []
    for (const next of splitByEffort(this.timeline.game, this.state, this.lineOf(step) ?? [])) {
      if (steps.push(next) === OPENING_STEPS) break
    }
    return steps.flat()
  }

  view(): Grading {
    const { goal, ranked, version } = this
    const grades = ranked.map((candidate) => gradeOf(goal, candidate, ranked[0]))
    const judged = [...ranked.keys()].filter((index) => grades[index] !== 'unknown')
    const marked = ranked.length <= MAX_MARKED ? [...ranked.keys()] : judged.slice(0, MAX_MARKED)
    const stepAt = (index: number): GradedStep => {
      const moves = ranked[index].step
      return { moves, place: this.placeOf(moves), grade: grades[index] }
    }
    const lines = [...ranked.entries()]
      .filter(([index, { value }]) => grades[index] !== 'unknown' || value !== undefined)
      .slice(0, MAX_LINES)
      .map(([index, candidate]) => this.summarise(candidate, stepAt(index)))
    return {
      version,
      steps: marked.map(stepAt),
      lines,
      total: ranked.length,
      judged: judged.length,
      settled: ranked.every((candidate) => isFinal(goal, candidate)),
    }
  }

  private summarise({ step, line, verdict, value, proven }: Candidate, graded: GradedStep): GradedLine {
    const opening = this.openingOf(step)
    return { ...graded, verdict, value, proven, opening, continues: opening.length < line.length }
  }

  private placeOf(step: Move[]): StepPlace {
    const key = step.join(' ')
    const place = this.places.get(key) ?? this.timeline.game.placeOf(this.state, step)
    this.places.set(key, place)
    return place
  }

  private isWalkFrom(earlier: GradedPosition): boolean {
    const isSmall = earlier.ranked.length > 0 && earlier.ranked.length <= MAX_MARKED
    return isSmall && !this.goal.countsEveryMove && Boolean(this.timeline.game.rejoin?.(this.state, earlier.state))
  }

  /** The earlier candidates, each with the moves that lead up to it from here. */
  private restate(earlier: GradedPosition): Candidate[] {
    const byPlace = new Map(earlier.ranked.map((old) => [JSON.stringify(earlier.placeOf(old.step)), old]))
    return this.timeline.game.steps(this.state).flatMap((step) => {
      const old = byPlace.get(JSON.stringify(this.placeOf(step)))
      return old ? { ...old, step, line: [...step, ...old.line.slice(old.step.length)] } : []
    })
  }
}

/** Whether a candidate says what an older one did, but came without its line. */
function isShortened({ step, line, verdict, value, proven }: Candidate, old: Candidate): boolean {
  return line.length === step.length && verdict === old.verdict && value === old.value && proven === old.proven
}
