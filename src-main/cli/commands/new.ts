import { randomUUID } from 'node:crypto'
import type { Command } from 'commander'
import { gameNamed } from '../../games/registry'
import { withJobs } from '../context'
import { interruption } from '../interruption'
import { gameArgument, jsonOption, wholeNumber, type JsonOption } from '../options'
import { printResult } from '../output'

interface NewOptions extends JsonOption {
  seed?: string
  count: number
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('make boards, and print their game IDs')
    .addArgument(gameArgument())
    .argument('[params]', 'the kind of board, such as 15x10c3s2, d12, 8x8p2 or easy')
    .option('--seed <text>', 'the same seed gives the same boards on every machine')
    .option('--count <n>', 'how many boards', wholeNumber(1, 1_000_000), 1)
    .addOption(jsonOption())
    .action((game: string, params: string | undefined, options: NewOptions, command: Command) =>
      withJobs(command, async (jobs) => {
        const order = { game, params: params ?? gameNamed(game).info.defaultParams, seed: options.seed ?? randomUUID() }
        for (let index = 0; index < options.count; index++) {
          const board = await jobs.run('generate', { ...order, index })
          // A generator that was stopped may have settled for a board that is not the seed's.
          if (interruption.aborted) return
          printResult(options, board, board.id)
        }
      }),
    )
}
