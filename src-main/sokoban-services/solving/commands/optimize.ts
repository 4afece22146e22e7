import { Option, type Command } from 'commander'
import { countsOf, describeCounts, isShorter, METRICS, shortest, type Metric } from '@shared/games/sokoban/metric'
import { withSearches } from '../../../cli/context'
import { interruptedField, interruption } from '../../../cli/interruption'
import { jsonOption, limitOptions, limitsOf, type JsonOption, type LimitOptions } from '../../../cli/options'
import { printNote, printResult } from '../../../cli/output'
import type { Jobs } from '../../../jobs/jobs'
import {
  describeBroken,
  encodingOption,
  levelsOption,
  packArgument,
  readLevels,
  type LevelsOption,
  type NumberedLevel,
} from '../../library/commands/level-options'
import { analyseLevel } from '../analyse-level'
import { secondsSince, withStatus } from './level-status'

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
  const request = { goal: metric, mode: 'improve' as const, known: given.lurd.split('') }
  const { line, proven } = await withStatus(number, (onProgress) =>
    analyseLevel(jobs, rows, request, limitsOf(options), { onProgress }),
  )
  const lurd = line.join('')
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
