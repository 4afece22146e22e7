import { InvalidArgumentError, type Command } from 'commander'
import { isDay, localDay } from '@shared/days'
import { gameNamed } from '../../games/registry'
import { withJobs } from '../context'
import { interruption } from '../interruption'
import { gameArgument, jsonOption, type JsonOption } from '../options'
import { printResult } from '../output'

export function addDaily(program: Command): void {
  program
    .command('daily')
    .description("print a day's board and its par; with --json, a solution too")
    .addArgument(gameArgument())
    .option('--date <yyyy-mm-dd>', 'the day, if not today', day)
    .addOption(jsonOption())
    .action((name: string, options: JsonOption & { date?: string }, command: Command) =>
      withJobs(command, async (jobs) => {
        const { date = localDay() } = options
        const { id, setup, solution, par, proven, effort } = await jobs.run('makeDailyBoard', { game: name, date })
        // A generator that was stopped may have settled for a board that is not the day's.
        if (interruption.aborted) return
        const game = gameNamed(name)
        const pars = effort ? `${par} moves, ${effort.par} pushes` : par
        printResult(
          options,
          { date, id, moves: setup.opening ?? [], solution, par, proven, parPushes: effort?.par },
          [date, game.text(game.start(id, setup)).trimEnd(), `Par: ${pars}`].join('\n'),
        )
      }),
    )
}

function day(text: string): string {
  if (isDay(text.trim())) return text.trim()
  throw new InvalidArgumentError('It must be a real day, written as YYYY-MM-DD, such as 2027-01-31.')
}
