import type { Command } from 'commander'
import { withStore } from '../../../cli/context'
import { counted } from '../../../cli/count'
import { jsonOption, type JsonOption } from '../../../cli/options'
import { printNote, printResult } from '../../../cli/output'

export function addPacks(program: Command): void {
  program
    .command('packs')
    .description('list the imported Sokoban packs, with their progress')
    .addOption(jsonOption())
    .action((options: JsonOption, command: Command) =>
      withStore(command, async (store) => {
        const packs = (await store.packs.list()).filter(({ kind }) => kind !== 'built-in')
        for (const { title, author, levels, playable, solved, solvedByPlayer } of packs) {
          const forPeople = `${title}: ${counted(levels, 'level')}, ${solvedByPlayer} solved by you, ${solved} with a solution`
          printResult(options, { title, author, levels, playable, solved, solvedByPlayer }, forPeople)
        }
        if (packs.length === 0 && !options.json) printNote('No pack has been imported yet.')
      }),
    )
}
