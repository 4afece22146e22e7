import { Option, type Command } from 'commander'
import { InputError, quoted } from '@shared/errors'
import { verbatim } from '@shared/messages'
import { withStore } from '../../../cli/context'
import { counted } from '../../../cli/count'
import { jsonOption, type JsonOption } from '../../../cli/options'
import { printResult } from '../../../cli/output'
import type { Store } from '../../../store/store'
import { addedPacks } from '../contents'

interface ExportOptions extends JsonOption {
  pack?: string
  builtIn?: boolean
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write imported Sokoban levels with their solutions and snapshots as a .sok file')
    .argument('<file>', 'the file to write')
    .option('--pack <title>', 'only this pack, rather than all')
    .addOption(
      new Option('--built-in', 'the levels that come with Quadrille, with their par solutions').conflicts('pack'),
    )
    .addOption(jsonOption())
    .action(async (file: string, options: ExportOptions, command: Command) => {
      const report = (packs: number): void =>
        printResult(options, { file, packs }, `Wrote ${counted(packs, 'pack')} to ${file}`)
      if (!options.builtIn)
        return withStore(command, async (store) => report(await exportAdded(store, file, options.pack)))
      const { exportBuiltInPacks } = await import('../export-built-in')
      report(await exportBuiltInPacks(file))
    })
}

async function exportAdded(store: Store, file: string, wanted?: string): Promise<number> {
  const packs = (await addedPacks(store)).filter(({ title }) => wanted === undefined || title === wanted)
  if (wanted !== undefined && packs.length === 0) {
    throw new InputError(verbatim(`No imported pack is called ${quoted(wanted)}. The packs command lists them.`))
  }
  if (packs.length === 0) throw new InputError(verbatim('No pack has been imported yet.'))
  const { exportPacks } = await import('../export')
  await exportPacks(store, packs, file)
  return packs.length
}
