import { resolve } from 'node:path'
import type { Command } from 'commander'
import { t } from '@shared/messages'
import { withStore } from '../context'
import { jsonOption, type JsonOption } from '../options'
import { printResult } from '../output'

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('write everything that Quadrille keeps to one file')
    .argument('<file>', 'the file to write')
    .addOption(jsonOption())
    .action((file: string, options: JsonOption, command: Command) =>
      withStore(command, async (store) => {
        await store.archive.backUpTo(resolve(file))
        printResult(options, { file }, `Backed up everything to ${file}`)
      }),
    )
}

export function addMerge(program: Command): void {
  program
    .command('merge')
    .description('add what a backup holds, losing nothing that is already here')
    .argument('<file>', 'a backup, perhaps from another computer')
    .addOption(jsonOption())
    .action((file: string, options: JsonOption, command: Command) =>
      withStore(command, async (store) => {
        const { summary, description } = await store.archive.mergeFrom(resolve(file))
        printResult(options, summary, t(description))
      }),
    )
}
