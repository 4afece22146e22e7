import { counted } from '@shared/count'
import { describeCounts } from '@shared/games/sokoban/metric'
import {
  isUnderWay,
  LIMIT_REASONS,
  OUTCOMES,
  type LevelResult,
  type NamedResult,
  type Outcome,
  type SolverRun,
} from '@shared/games/sokoban/solver'

const DOING = { solve: 'Solving', optimise: 'Optimising', prove: 'Finding the shortest for' }

/** More runs of numbers than this would swamp the line; the list of levels has them all. */
const MOST_RANGES = 4

export const OUTCOME_WORDS: Record<Outcome, string> = {
  solved: 'Solved',
  shortened: 'Shortened',
  unchanged: 'No shorter',
  impossible: 'Impossible',
  unsolved: 'Not solved',
  known: 'Already solved',
  unknown: 'No solution to shorten',
  broken: 'Broken',
}

/** The outcomes that any level came to, each with its levels. */
export function byOutcome(results: NamedResult[]): [Outcome, NamedResult[]][] {
  const groups = Map.groupBy(results, ({ outcome }) => outcome)
  return [...groups].sort(([one], [other]) => OUTCOMES.indexOf(one) - OUTCOMES.indexOf(other))
}

export function headingOf(run: SolverRun): string {
  return isUnderWay(run) ? `${DOING[run.task]} ${run.title}` : run.title
}

/** How a run is getting on, or what came of it. */
export function statusOf(run: SolverRun, results: NamedResult[]): string {
  if (run.state === 'waiting') return 'Waiting for its turn.'
  if (run.state === 'failed') return `The solver stopped. ${run.problem}`
  if (run.state === 'running') return progressOf(run)
  const outcome = 'pack' in run.target ? packOutcome(run, results) : run.last && levelOutcome(run, run.last)
  return [run.state === 'cancelled' && 'Cancelled.', outcome].filter(Boolean).join(' ')
}

function progressOf({ target, levels, current }: SolverRun): string {
  if (!current) return 'Starting…'
  const found = current.best ? describeCounts(current.best) : counted(current.positions, 'position')
  return 'pack' in target ? `Level ${current.number} of ${levels}: ${found}` : found
}

function levelOutcome(
  { task, metric, state }: SolverRun,
  { outcome, proven, limit, before, after }: LevelResult,
): string {
  const reason = limit && state !== 'cancelled' ? ` ${LIMIT_REASONS[limit]}` : ''
  if (outcome === 'impossible') return 'This level cannot be solved.'
  if (!after) return `No solution was found.${reason}`
  const counts = describeCounts(after)
  const proof = proven ? ` No solution has fewer ${task === 'solve' ? 'pushes' : metric}.` : ''
  const remark = task === 'prove' && !proven ? ` It is not proven shortest.${reason}` : proof
  if (outcome === 'known') return `It has a solution already: ${counts}.`
  if (outcome === 'unchanged') return `Nothing shorter than ${counts} was found.${remark}`
  return before ? `Shortened to ${counts} (from ${describeCounts(before)}).${remark}` : `Solved in ${counts}.${remark}`
}

function packOutcome({ task, metric, tally, saved }: SolverRun, results: NamedResult[]): string {
  const savings = metric === 'moves' ? counted(saved, 'move') : counted(saved, 'push', 'pushes')
  return [
    ...byOutcome(results).map(([outcome, levels]) => `${OUTCOME_WORDS[outcome]}: ${nameLevels(levels)}.`),
    saved > 0 && `That saves ${savings} in all.`,
    task !== 'solve' && tally.proven > 0 && `${counted(tally.proven, 'level')} proven to have the fewest ${metric}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** "level 4", or "5 levels (1–3, 7, 9)". */
function nameLevels(levels: NamedResult[]): string {
  if (levels.length === 1) return `level ${levels[0].number}`
  const ranges: [first: number, last: number][] = []
  for (const { number } of levels) {
    const latest = ranges.at(-1)
    if (latest?.[1] === number - 1) latest[1] = number
    else ranges.push([number, number])
  }
  const named = ranges.slice(0, MOST_RANGES).map(([first, last]) => (first === last ? first : `${first}–${last}`))
  return `${counted(levels.length, 'level')} (${named.join(', ')}${ranges.length > MOST_RANGES ? ', …' : ''})`
}
