import { Option, type Command } from 'commander'
import { InputError, quoted } from '@shared/errors'
import { WHOSE, type Whose } from '@shared/games/sokoban/library-search'
import { verbatim } from '@shared/messages'
import { withStore } from '../../../cli/context'
import { counted } from '../../../cli/count'
import { jsonOption, type JsonOption } from '../../../cli/options'
import { printResult } from '../../../cli/output'
import type { Store } from '../../../store/store'
import { addedPacks } from '../contents'
import type { PackHeader } from '../sql/packs'

interface ExportOptions extends JsonOption {
  pack?: string
  builtIn?: boolean
  improved?: boolean
  whose?: Whose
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
    .addOption(
      new Option('--improved', 'only the best solutions that no earlier --improved has written').conflicts('builtIn'),
    )
    .addOption(
      new Option('--whose <solutions>', 'with --improved: whose count; by default your own and the engine’s').choices(
        WHOSE,
      ),
    )
    .addOption(jsonOption())
    .action(async (file: string, options: ExportOptions, command: Command) => {
      if (options.improved) return withStore(command, (store) => exportImprovements(store, file, options))
      if (options.whose) command.error("error: option '--whose <solutions>' needs option '--improved'")
      const report = (packs: number): void =>
        printResult(options, { file, packs }, `Wrote ${counted(packs, 'pack')} to ${file}`)
      if (!options.builtIn)
        return withStore(command, async (store) => report(await exportAdded(store, file, options.pack)))
      const { exportBuiltInPacks } = await import('../export-built-in')
      report(await exportBuiltInPacks(file))
    })
}

async function packsCalled(store: Store, wanted?: string): Promise<PackHeader[]> {
  const packs = (await addedPacks(store)).filter(({ title }) => wanted === undefined || title === wanted)
  if (wanted !== undefined && packs.length === 0) {
    throw new InputError(verbatim(`No imported pack is called ${quoted(wanted)}. The packs command lists them.`))
  }
  return packs
}

async function exportImprovements(store: Store, file: string, options: ExportOptions): Promise<void> {
  const { exportImproved, findImproved } = await import('../export-improved')
  const packs = options.pack === undefined ? [undefined] : await packsCalled(store, options.pack)
  const { whose = 'unhidden' } = options
  const improved = (await Promise.all(packs.map((pack) => findImproved(store, { pack: pack?.uuid, whose })))).flat()
  if (improved.length === 0) {
    const nothing = { file: null, levels: 0, solutions: 0 }
    return printResult(options, nothing, 'No solution has improved since the last export, so no file was written.')
  }
  const { levels, solutions } = await exportImproved(store, improved, file)
  const forPeople = `Wrote ${counted(solutions, 'solution')} of ${counted(levels, 'level')} to ${file}`
  printResult(options, { file, levels, solutions }, forPeople)
}

async function exportAdded(store: Store, file: string, wanted?: string): Promise<number> {
  const packs = await packsCalled(store, wanted)
  if (packs.length === 0) throw new InputError(verbatim('No pack has been imported yet.'))
  const { exportPacks } = await import('../export')
  await exportPacks(store, packs, file)
  return packs.length
}
