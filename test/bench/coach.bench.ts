// Sokoban's grades and reasons. Needs ../shared/data. Flags: --sets a,b to choose, and --cpu to time by the processor's
// clock on a busy machine.
import { parseArgs } from 'node:util'
import type { Candidate } from '@shared/coach'
import { BOX } from '@shared/games/sokoban/squares'
import { Random } from '../../src-main/games/lib/random'
import { gradeSteps } from '../../src-main/games/sokoban/coach/grades'
import { explainLoss } from '../../src-main/games/sokoban/coach/reasons'
import { findWarnings } from '../../src-main/games/sokoban/deadlocks/warnings'
import { sokoban } from '../../src-main/games/sokoban/game'
import { positionOfRows, roomCells, type Position } from '../../src-main/games/sokoban/rules/position'
import { solve } from '../../src-main/games/sokoban/search/solver/solve'
import { DATA, hasSamplePacks, sampleLevels } from '../support/sample-packs'
import { clock, searchFor } from './clock'
import { percentile, report } from './report'

/** What the command line allows by default. A reason has to end sooner by itself. */
const REASON_SECONDS = 10
const XSOKOBAN_PROOF_SECONDS = 0.3

const { values } = parseArgs({ options: { sets: { type: 'string' } }, strict: false })
const random = new Random('coach')

function timed<Result>(run: () => Result): Result & { spent: number } {
  const started = clock()
  return { ...run(), spent: clock() - started }
}

/** Somewhere along a solution, or the start if none is found in time. */
function alongSolution(start: Position, seconds: number): Position {
  const result = solve(start, searchFor(seconds))
  const share = random.below(100) / 100
  if (result.outcome !== 'solved') return start
  return sokoban.apply(start, [...result.lurd.slice(0, Math.floor(share * result.lurd.length))])
}

/** Some random pushes on. None goes to a dead square, and if `isSubtle` none draws any warning. */
function astray(from: Position, mostPushes: number, isSubtle = false): Position {
  const { dead } = findWarnings(from)
  let position = from
  for (let left = 1 + random.below(mostPushes); left > 0; left--) {
    const steps = sokoban.steps(position).filter((step) => !dead[sokoban.placeOf(position, step).destination[0]])
    const after = random.shuffle(steps).map((step) => sokoban.apply(position, step))
    position = after.find((next) => next.loose > 0 && !(isSubtle && findWarnings(next).deadlock)) ?? position
  }
  return position
}

function strayPositions(from: Position): Position[] {
  return [astray(from, 6), astray(from, 6, true), astray(from, 20, true), astray(from, 40, true)]
}

function measureGrades(position: Position) {
  let isGraded = false
  let verdictSeconds = Infinity
  const started = clock()
  const note = (candidates: Candidate[]): void => {
    if (isGraded || candidates.some(({ verdict }) => verdict === 'unknown')) return
    isGraded = true
    verdictSeconds = clock() - started
  }
  const candidates = gradeSteps(position, sokoban.steps(position), { goal: 'win' }, searchFor(1), note)
  note(candidates)
  return { verdictSeconds, isProven: candidates.every(({ proven }) => proven) }
}

/** Nothing, unless the solver proves the position lost. */
function measureReason(position: Position, proofSeconds: number) {
  const proof = timed(() => solve(position, searchFor(proofSeconds)))
  if (proof.outcome !== 'impossible') return []
  const { cells, minimal, spent } = timed(() => explainLoss(position, searchFor(REASON_SECONDS)))
  const isNarrowed = minimal || cells.length < roomCells(position, BOX).length
  return [{ spent, minimal, isNarrowed, proof: proof.spent, isWarned: findWarnings(position).deadlock !== undefined }]
}

function reportShare<Item>(name: string, items: Item[], holds: (item: Item) => unknown, atLeast?: number): void {
  const value = (100 * items.filter(holds).length) / items.length
  report({ name: `${name}, of ${items.length}`, value, unit: '%', atLeast })
}

function reportTimes(name: string, seconds: number[]): void {
  report({ name: `${name}, median`, value: 1000 * percentile(seconds, 0.5), unit: 'ms' })
  report({ name: `${name}, 95th percentile`, value: 1000 * percentile(seconds, 0.95), unit: 'ms' })
}

function reportReasons(set: string, reasons: ReturnType<typeof measureReason>): void {
  const subtle = reasons.filter(({ isWarned }) => !isWarned)
  reportShare(`${set}: reasons proven minimal`, reasons, ({ minimal }) => minimal)
  reportShare(`${set}: the same, where no warning shows`, subtle, ({ minimal }) => minimal)
  reportShare(`${set}: reasons that are minimal or leave out a box`, reasons, ({ isNarrowed }) => isNarrowed)
  reportTimes(
    `${set}: time for a reason`,
    reasons.map(({ spent }) => spent),
  )
}

function startsOf(set: string): Position[] {
  return sampleLevels(`sokoban/${set}.xsb`).map(({ rows }) => positionOfRows(rows))
}

function measureMicroban(): void {
  const along = startsOf('microban1').map((start) => alongSolution(start, 10))
  const grades = along.flatMap((position) => [position, astray(position, 3)]).map(measureGrades)
  reportShare('microban1: positions with every push graded in 1 s', grades, (one) => one.verdictSeconds <= 1, 95)
  reportShare('microban1: and with the fewest pushes proven for each', grades, ({ isProven }) => isProven)
  reportTimes(
    'microban1: time to grade every push',
    grades.map(({ verdictSeconds }) => verdictSeconds),
  )
  const strayed = along.flatMap(strayPositions)
  const reasons = strayed.flatMap((position) => measureReason(position, 1))
  reportShare('microban1: losses with a minimal reason in 1 s', reasons, (one) => one.minimal && one.spent <= 1, 95)
  reportReasons('microban1', reasons)
}

function measureXSokoban(): void {
  const reasons = startsOf('xsokoban')
    .map((start) => alongSolution(start, XSOKOBAN_PROOF_SECONDS))
    .flatMap(strayPositions)
    .flatMap((position) => measureReason(position, XSOKOBAN_PROOF_SECONDS))
  reportShare(
    'xsokoban: reasons within twice the proof plus 1 s',
    reasons,
    (one) => one.spent <= 2 * one.proof + 1,
    100,
  )
  report({ name: 'xsokoban: slowest reason', value: 1000 * Math.max(...reasons.map(({ spent }) => spent)), unit: 'ms' })
  reportReasons('xsokoban', reasons)
}

const SETS = { microban1: measureMicroban, xsokoban: measureXSokoban }

if (hasSamplePacks) for (const set of values.sets ? String(values.sets).split(',') : Object.keys(SETS)) SETS[set]()
else console.log(`Skipped: there is no ${DATA}.`)
