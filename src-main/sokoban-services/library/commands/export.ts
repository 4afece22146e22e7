import type { Command } from 'commander'
import { InputError, quoted } from '@shared/errors'
import { verbatim } from '@shared/messages'
import { withStore } from '../../../cli/context'
import { counted } from '../../../cli/count'
import { jsonOption, type JsonOption } from '../../../cli/options'
import { printResult } from '../../../cli/output'
import { addedPacks } from '../contents'

interface ExportOptions extends JsonOption {
  pack?: string
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write imported Sokoban levels with their solutions and snapshots as a .sok file')
    .argument('<file>', 'the file to write')
    .option('--pack <title>', 'only this pack, rather than all')
    .addOption(jsonOption())
    .action((file: string, options: ExportOptions, command: Command) =>
      withStore(command, async (store) => {
        const wanted = options.pack
        const packs = (await addedPacks(store)).filter(({ title }) => wanted === undefined || title === wanted)
        if (wanted !== undefined && packs.length === 0) {
          throw new InputError(verbatim(`No imported pack is called ${quoted(wanted)}. The packs command lists them.`))
        }
        if (packs.length === 0) throw new InputError(verbatim('No pack has been imported yet.'))
        const { exportPacks } = await import('../export')
        await exportPacks(store, packs, file)
        printResult(options, { file, packs: packs.length }, `Wrote ${counted(packs.length, 'pack')} to ${file}`)
      }),
    )
}
