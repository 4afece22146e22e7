import { Option, type Command } from 'commander'
import { countsOf, describeCounts, METRICS, type Metric } from '@shared/games/sokoban/metric'
import { LIMIT_REASONS } from '@shared/games/sokoban/solver'
import type { Finding } from '../../../games/sokoban/strategies'
import type { Jobs } from '../../../jobs/jobs'
import { runSolver } from '../runs'
import { withSearches } from '../../../cli/context'
import { interruptedField, interruption } from '../../../cli/interruption'
import { secondsSince, withStatus } from './level-status'
import {
  describeBroken,
  encodingOption,
  levelsOption,
  packArgument,
  readLevels,
  type LevelsOption,
  type NumberedLevel,
} from '../../library/commands/level-options'
import { limitsOf, limitOptions, jsonOption, type LimitOptions, type JsonOption } from '../../../cli/options'
import { printResult } from '../../../cli/output'

interface SolveOptions extends JsonOption, LimitOptions, LevelsOption {
  optimal?: Metric
  rough?: boolean
}

const NO_SOLUTION = { lurd: null, moves: null, pushes: null }

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .description('solve the levels of a Sokoban pack')
    .addArgument(packArgument())
    .addOption(levelsOption())
    .addOption(encodingOption())
    .addOption(new Option('--optimal <metric>', 'count only a solution proven to have the fewest').choices(METRICS))
    .addOption(new Option('--rough', 'give the first solution found, without shortening it').conflicts('optimal'))
    .addOption(jsonOption())
    .action(async (file: string, options: SolveOptions) => {
      const levels = await readLevels(file, options)
      await withSearches(command, async (jobs) => {
        for (const level of levels) if (!interruption.aborted) await solveLevel(jobs, level, options)
      })
    })
  for (const option of limitOptions('level')) command.addOption(option)
}

async function solveLevel(jobs: Jobs, level: NumberedLevel, options: SolveOptions): Promise<void> {
  const { number, rows, problem } = level
  if (problem) {
    return printResult(
      options,
      { number, outcome: 'broken', ...NO_SOLUTION, seconds: 0, problem },
      describeBroken(level),
    )
  }
  const { optimal, rough } = options
  const started = performance.now()
  const finding = await withStatus(number, (onProgress) =>
    runSolver(jobs, { rows, optimal, rough }, limitsOf(options), { onProgress }),
  )
  const seconds = secondsSince(started)
  printResult(
    options,
    { number, outcome: finding.outcome, ...NO_SOLUTION, seconds, ...detailsOf(finding), ...interruptedField() },
    `Level ${number} (${seconds.toFixed(2)} s): ${describe(finding, optimal ?? 'pushes')}`,
  )
}

function detailsOf(finding: Finding): object {
  if (finding.outcome === 'impossible') return {}
  const solution = finding.lurd === undefined ? undefined : { lurd: finding.lurd, ...countsOf(finding.lurd) }
  return finding.outcome === 'solved'
    ? { ...solution, proven: finding.proven }
    : { limit: finding.limit, best: solution }
}

function describe(finding: Finding, metric: Metric): string {
  if (finding.outcome === 'impossible') return 'proven impossible.'
  const shown = (lurd: string, remark = ''): string => `${describeCounts(countsOf(lurd))}${remark}.\n${lurd}`
  if (finding.outcome === 'solved')
    return `solved in ${shown(finding.lurd, finding.proven ? `, the fewest ${metric} possible` : '')}`
  const reason = interruption.aborted ? 'The search was interrupted.' : LIMIT_REASONS[finding.limit]
  if (finding.lurd === undefined) return `not solved. ${reason}`
  return `not proven. ${reason} The best found has ${shown(finding.lurd)}`
}
