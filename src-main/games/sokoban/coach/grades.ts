import type { Candidate } from '@shared/coach'
import type { Analysis, Move } from '@shared/game'
import { countsOf, type Metric } from '@shared/games/sokoban/metric'
import { betterAnalysis, goalOf, NO_ANALYSIS } from '../../analysis'
import type { AnalysisRequest, ReportGrades, Search } from '../../contract'
import { candidateOf } from '../../grading'
import { sliceOf } from '../../lib/time-slice'
import { Board } from '../board/board'
import { boxPath } from '../board/box-paths'
import { directionOfPlay } from '../board/search-direction'
import { DeadlockDetector } from '../deadlocks/detector'
import { sokoban } from '../game'
import type { Position } from '../rules/position'
import { applyEitherWay, isWon } from '../rules/reverse'
import { ExactSearch } from '../search/optimal/exact-search'
import { findSolution, IMPOSSIBLE, keepShortening, winning, type Problem } from '../strategies'
import { metricOfGoal, searchEitherWay, type Strategy } from './either-way'
import { lineOfShifts, shiftsOf, type Shift } from './shifts'

/** The seconds that one search gets in the first round, and how they grow from round to round. */
const FIRST_SECONDS = 0.02
const ROUND_GROWTH = 3
/** While some step has no verdict, shortening a line gets this part of what a search for a verdict gets. */
const SHORTENING_SHARE = 0.25

interface Grade {
  step: Move[]
  shift: Shift
  /** For the position after the step. */
  answer: Analysis
  /** The solver has met a limit that more time would not lift. */
  isTooHard?: boolean
}

/** Grades pushes or pulls: first each one's verdict, then its shortest win, until all is proven or the time is up. */
export function gradeSteps(
  position: Position,
  steps: Move[][],
  request: AnalysisRequest,
  search: Search,
  report: ReportGrades,
): Candidate[] {
  return new Grader(position, steps, request, search, report).run()
}

class Grader {
  private readonly grades: Grade[]
  private readonly candidates: Candidate[]
  private readonly metric: Metric
  /** For the position before any step. */
  private best = NO_ANALYSIS

  constructor(
    private readonly position: Position,
    steps: Move[][],
    private readonly request: AnalysisRequest,
    private readonly search: Search,
    private readonly report: ReportGrades,
  ) {
    this.metric = metricOfGoal(request.goal)
    this.grades = steps.map((step) => ({ step, shift: shiftsOf(position, step)[0], answer: NO_ANALYSIS }))
    this.candidates = steps.map((step) => ({ ...NO_ANALYSIS, step, line: step }))
  }

  run(): Candidate[] {
    this.detectDeadlocks()
    this.share(this.searchFrom(this.position, this.request.known, 0, knownSolution))
    for (let seconds = FIRST_SECONDS; this.isOpen(); seconds *= ROUND_GROWTH) {
      this.findVerdicts(seconds)
      this.shortenLines(this.undecided().length > 0 ? seconds * SHORTENING_SHARE : seconds)
    }
    return this.candidates
  }

  private isOpen(): boolean {
    return this.grades.some(({ answer, isTooHard }) => !answer.proven && !isTooHard) && !this.search.shouldStop()
  }

  private undecided(): Grade[] {
    return this.grades.filter(({ answer }) => answer.verdict === 'unknown')
  }

  private detectDeadlocks(): void {
    const direction = directionOfPlay(this.position)
    const detector = new DeadlockDetector(direction)
    const board = new Board(direction.level)
    board.load(direction.level.setOf(direction.sources))
    for (const grade of this.grades) {
      if (this.search.shouldStop()) return
      const { from, to, stand } = grade.shift
      const player = stand + to - from
      board.move(from, to)
      board.explore(player)
      if (detector.explain(board, player)) this.record(grade, IMPOSSIBLE)
      board.move(to, from)
    }
  }

  private findVerdicts(seconds: number): void {
    // One search of the position itself may settle every step, so it gets as long as they do together.
    const { length } = this.undecided()
    if (this.best.verdict === 'unknown' && length > 1)
      this.share(this.searchFrom(this.position, undefined, seconds * length, findSolution))
    for (const grade of this.grades) {
      if (grade.answer.verdict === 'unknown' && !grade.isTooHard) this.improve(grade, seconds, findSolution)
    }
  }

  /** The most promising go first. */
  private shortenLines(seconds: number): void {
    const open = this.grades.filter(({ answer }) => answer.verdict === 'winnable')
    for (const grade of open.sort((one, other) => one.answer.value! - other.answer.value!)) {
      if (!grade.answer.proven) this.improve(grade, seconds, proveOrShorten)
    }
  }

  private improve(grade: Grade, seconds: number, strategy: Strategy): void {
    if (this.search.shouldStop()) return
    const known = grade.answer.verdict === 'winnable' ? grade.answer.line : undefined
    const answer = this.searchFrom(applyEitherWay(this.position, grade.step), known, seconds, strategy)
    grade.isTooHard = answer.limit === 'size' || answer.limit === 'memory'
    this.record(grade, answer)
    if (answer.verdict === 'winnable')
      this.share(winning({ lurd: grade.step.join('') + answer.line.join(''), proven: false }, this.metric))
  }

  /** Passes a verdict on the position, or a line that is its best yet, on to every step. */
  private share(answer: Analysis): void {
    if (answer.verdict === 'lost') for (const grade of this.undecided()) this.record(grade, IMPOSSIBLE)
    if (answer.verdict !== 'winnable' || answer.value! >= (this.best.value ?? Infinity)) return
    this.best = answer
    const shifts = shiftsOf(this.position, answer.line)
    for (const grade of this.grades) {
      if (grade.answer.proven || this.search.shouldStop()) continue
      const lurd = adaptedLine(applyEitherWay(this.position, grade.step), grade.shift, shifts)
      if (lurd !== undefined) this.record(grade, winning({ lurd, proven: lurd === '' }, this.metric))
    }
  }

  private searchFrom(start: Position, known: Move[] | undefined, seconds: number, strategy: Strategy): Analysis {
    const quiet = { ...this.search, seconds, improve: () => {}, progress: () => {}, receive: undefined }
    return searchEitherWay(start, { goal: this.request.goal, known }, sliceOf(quiet, 1), strategy)
  }

  private record(grade: Grade, answer: Analysis): void {
    if (answer.verdict === 'unknown') return
    const goal = goalOf(sokoban, this.request.goal)
    grade.answer = betterAnalysis(goal, answer, grade.answer)
    this.candidates[this.grades.indexOf(grade)] = candidateOf(sokoban, goal, this.position, grade.step, grade.answer)
    this.report(this.candidates)
  }
}

/** A win after the shift `made`, from one that was found before it: with `made` brought forward, or else undone. */
function adaptedLine(after: Position, made: Shift, shifts: readonly Shift[]): string | undefined {
  const winBy = (tried: readonly Shift[]): string | undefined => {
    const line = lineOfShifts(after, tried)
    return line !== undefined && isWon(applyEitherWay(after, line)) ? line : undefined
  }
  const index = shifts.findIndex(({ from, to }) => from === made.from && to === made.to)
  const reordered = index < 0 ? undefined : winBy(shifts.toSpliced(index, 1))
  if (reordered !== undefined) return reordered
  const wayBack = boxPath(after, made.to, made.from, 'pushes')
  return wayBack === undefined ? undefined : winBy([...shiftsOf(after, wayBack), ...shifts])
}

function knownSolution({ known, metric }: Problem): Analysis {
  return known === undefined ? NO_ANALYSIS : winning({ lurd: known, proven: false }, metric)
}

/** Half the time goes to a proof, which settles a small level at once, and the rest to the optimiser. */
function proveOrShorten(problem: Problem, search: Search): Analysis {
  const { start, metric, known = '' } = problem
  const { shouldStop } = sliceOf(search, 1 / 2)
  const result = ExactSearch.of(start, metric, search.memoryBytes)?.run(countsOf(known)[metric], shouldStop)
  if (!result || result.outcome === 'timeout') return keepShortening(problem, search)
  return winning({ lurd: result.outcome === 'solved' ? result.lurd : known, proven: true }, metric)
}
