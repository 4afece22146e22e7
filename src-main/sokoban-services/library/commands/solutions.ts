import type { Command } from 'commander'
import { bestsOf, type Solution } from '@shared/games/sokoban/library'
import { withStore } from '../../../cli/context'
import { jsonOption, type JsonOption } from '../../../cli/options'
import { printResult } from '../../../cli/output'
import { addedPacks, pagesOfPack } from '../contents'

type Best = Solution & { lurd: string }

export function addSolutions(program: Command): void {
  program
    .command('solutions')
    .description('list the best solutions of each level in the imported Sokoban packs')
    .addOption(jsonOption())
    .action((options: JsonOption, command: Command) =>
      withStore(command, async (store) => {
        for (const pack of await addedPacks(store)) {
          for await (const page of pagesOfPack(store, pack.uuid)) {
            for (const { number, title, rows, solutions } of page) {
              const bests = bestsOf(solutions)
              if (!bests) continue
              const [bestMoves, bestPushes] = [bests.moves, bests.pushes].map(forPrograms)
              const forPeople = `${pack.title} ${number}, ${title}: fewest moves ${score(bests.moves)}, fewest pushes ${score(bests.pushes)}`
              printResult(options, { pack: pack.title, number, title, board: rows, bestMoves, bestPushes }, forPeople)
            }
          }
        }
      }),
    )
}

function forPrograms({ lurd, moves, pushes, origin, mine, createdAt }: Best): object {
  return { lurd, moves, pushes, origin, mine, date: new Date(createdAt).toISOString() }
}

function score({ moves, pushes, origin }: Best): string {
  return `${moves}/${pushes} (${origin})`
}
