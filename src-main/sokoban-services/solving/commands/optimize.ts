import { Option, type Command } from 'commander'
import { countsOf, describeCounts, isShorter, METRICS, shortest, type Metric } from '@shared/games/sokoban/metric'
import type { Jobs } from '../../../jobs/jobs'
import { runOptimiser } from '../runs'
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
import { printNote, printResult } from '../../../cli/output'

interface OptimizeOptions extends JsonOption, LimitOptions, LevelsOption {
  for: Metric
}

export function addOptimize(program: Command): void {
  const command = program
    .command('optimize')
    .alias('optimise')
    .description('shorten the solutions in a Sokoban pack')
    .addArgument(packArgument())
    .addOption(levelsOption())
    .addOption(encodingOption())
    .addOption(new Option('--for <metric>', 'what to lessen first').choices(METRICS).default('moves'))
    .addOption(jsonOption())
    .action(async (file: string, options: OptimizeOptions) => {
      const levels = await readLevels(file, options)
      for (const level of levels) if (level.problem) printNote(describeBroken(level))
      if (levels.every(({ solutions }) => solutions.length === 0)) {
        printNote('These levels have no valid solution in the file to shorten. Try solve.')
      }
      await withSearches(command, async (jobs) => {
        for (const level of levels) if (!interruption.aborted) await optimiseLevel(jobs, level, options)
      })
    })
  for (const option of limitOptions('level')) command.addOption(option)
}

async function optimiseLevel(
  jobs: Jobs,
  { number, rows, solutions }: NumberedLevel,
  options: OptimizeOptions,
): Promise<void> {
  const metric = options.for
  const given = shortest(solutions, metric)
  if (!given) return
  const started = performance.now()
  const { lurd, proven } = await withStatus(number, (onProgress) =>
    runOptimiser(jobs, { rows, lurd: given.lurd, metric }, limitsOf(options), { onProgress }),
  )
  const counts = countsOf(lurd)
  const change = isShorter(counts, given, metric) ? `was ${describeCounts(given)}` : 'no shorter'
  printResult(
    options,
    {
      number,
      lurd,
      ...counts,
      proven,
      before: countsOf(given.lurd),
      seconds: secondsSince(started),
      ...interruptedField(),
    },
    `Level ${number}: ${describeCounts(counts)}${proven ? `, the fewest ${metric} possible` : ''} (${change}).\n${lurd}`,
  )
}
