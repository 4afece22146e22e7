import type { ListedMistake, Review, ReviewPoint } from '@shared/review'
import { isExamined, type ReviewedLine } from './reviewed-line'

const MAX_LISTED = 5
/** A chance of winning that falls by less than 10 points is not worth a lesson. */
const LEAST_ADVANTAGE_LISTED = 0.2
/** The kinds that are listed first, when there are too many mistakes. */
const SEVERITY: Record<ListedMistake['kind'], number> = { threwWin: 2, lostBy: 2, repetition: 1, cost: 0 }

export interface Finding extends ListedMistake {
  step: number
}

/** The people's steps that cost most, in the order played. */
export function worstSteps(line: ReviewedLine): Finding[] {
  const findings = Array.from({ length: line.stepCount }, (_, step) => findingAt(line, step))
  for (const [first, last] of line.repetitions) {
    // It is tried again at the step that the engine blames most, or else at its start.
    const costs = findings.slice(first, last).map((finding) => finding?.cost ?? 0)
    const step = first + costs.indexOf(Math.max(...costs))
    const repeated: Finding['repeated'] = [line.positions[first].effort, line.positions[last].effort]
    findings[step] = { ...placeOf(line, step), kind: 'repetition', cost: last - first, exact: true, repeated }
  }
  const { seats } = line.timeline.record.setup
  return findings
    .filter((finding) => finding !== undefined)
    .filter(({ seat }) => !seats?.[seat ?? 0].strength)
    .sort((one, other) => SEVERITY[other.kind] - SEVERITY[one.kind] || other.cost - one.cost)
    .slice(0, MAX_LISTED)
    .sort((one, other) => one.step - other.step)
}

function findingAt(line: ReviewedLine, step: number): Finding | undefined {
  const place = placeOf(line, step)
  const [judgement, after] = [line.judgement(step), line.standingAfter(step)]
  if (!judgement) {
    const isLoss = line.isSolo && !line.goal.valueOnly && after?.verdict === 'lost'
    return isLoss && isExamined(line.positions[step]) ? { ...place, kind: 'lostBy', cost: 0, exact: false } : undefined
  }
  const { cost, fatal, exact } = judgement
  if (fatal) return { ...place, kind: 'threwWin', cost, exact }
  const before = line.positions[step].known.analysis
  const least = line.goal.measure === 'advantage' ? LEAST_ADVANTAGE_LISTED : 0
  if (cost <= least || before.value === undefined || after?.value === undefined) return undefined
  return { ...place, kind: 'cost', cost, exact, values: [before.value, after.value] }
}

function placeOf({ positions }: ReviewedLine, step: number): Pick<Finding, 'step' | 'ply' | 'effort' | 'seat'> {
  const { ply, effort, seat } = positions[step]
  return { step, ply, effort, seat }
}

/** The graph, for `seat`, and how much of the line is judged. A step of a repetition is judged: it was wasted. */
export function coverageOf(line: ReviewedLine, seat?: number): Pick<Review, 'points' | 'judged' | 'total' | 'exact'> {
  const judgements = Array.from({ length: line.stepCount }, (_, step) => line.judgement(step))
  const isRepeated = (step: number): boolean => line.repetitions.some(([first, last]) => first <= step && step < last)
  const total = line.positions[line.stepCount].effort
  return {
    points: pointsOf(line, seat),
    judged: judgements.filter((judgement, step) => judgement || isRepeated(step)).length,
    total,
    exact: judgements.filter((judgement) => judgement?.exact).length === total,
  }
}

function pointsOf({ positions, timeline, goal, isSolo }: ReviewedLine, seat?: number): ReviewPoint[] {
  const isDuel = timeline.record.setup.seats?.length === 2
  return positions
    .filter((position) => isDuel || position.seat === seat)
    .map((position) => {
      const { ply, effort, known } = position
      const value = isExamined(position) ? known.analysis.value : undefined
      const lost = isSolo && !goal.valueOnly && known.analysis.verdict === 'lost'
      return { ply, effort, lost, value: value !== undefined && position.seat !== seat ? -value : value }
    })
}
