import { randomUUID } from 'node:crypto'
import { clipboard, dialog, type BrowserWindow } from 'electron'
import { z } from 'zod'
import { InputError } from '@shared/errors'
import type { LibraryRequests } from '@shared/games/sokoban/ipc/library'
import { SOLUTION_ORDERS, WHOSE } from '@shared/games/sokoban/library-search'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { writeLurd } from '../../games/sokoban/formats/lurd'
import { cleanTitle } from '../../games/sokoban/formats/notes'
import { exportPacks, fileNameOf } from './export'
import { changeEncoding, importPacks, type Replace } from './import'
import type { PackHeader } from './sql/packs'
import { handler, noInput, place, type Handlers } from '../../app/handler'
import type { Services } from '../../app/services'

const id = z.string().max(100)
const shortText = z.string().max(1000)
const range = z.tuple([z.int(), z.int()])
const rows = z.array(z.string().max(MAX_SIDE)).max(MAX_SIDE)
const handles = z.array(z.int().min(0)).max(1000)
const search = z.object({ pack: id.optional(), text: shortText.optional() })
const levelFilter = search.extend({
  solved: z.boolean().optional(),
  size: range.optional(),
  boxes: range.optional(),
  duplicates: z.boolean().optional(),
})
const solutionFilter = search.extend({ whose: z.enum(WHOSE), order: z.enum(SOLUTION_ORDERS) })
const pastedSolution = z.object({
  rows,
  title: shortText,
  packTitle: shortText,
  number: z.int(),
  text: z.string(),
  mine: z.boolean(),
})
const packSource = z.union([z.object({ paths: z.array(z.string().min(1)) }), z.object({ text: z.string() })])

const PACK_FILTERS = [
  { name: 'Sokoban packs', extensions: ['sok', 'txt', 'xsb', 'slc', 'zip'] },
  { name: 'All files', extensions: ['*'] },
]

export function libraryHandlers(
  { store, jobs, library, emit }: Services,
  window: BrowserWindow,
): Handlers<LibraryRequests> {
  let imports = new AbortController()
  const offers = new Map<string, Replace>()

  function makeOffer(replace: Replace): string {
    const offer = randomUUID()
    offers.set(offer, replace)
    return offer
  }

  async function packWith(uuid: string): Promise<PackHeader> {
    const pack = (await store.packs.headers()).find((pack) => pack.uuid === uuid)
    if (!pack) throw new InputError('That pack is no longer in the library.')
    return pack
  }

  async function changePack(uuid: string, change: () => Promise<void>): Promise<void> {
    if ((await packWith(uuid)).kind === 'built-in') throw new InputError('A built-in pack cannot be changed.')
    await change()
    library.changed()
  }

  return {
    listPacks: handler(noInput, () => library.ready.then(() => store.packs.list())),
    packDetails: handler(id, async (pack) => ({
      notes: (await packWith(pack)).notes,
      claimed: (await store.solutions.importedIn(pack, true)).length,
      unclaimed: (await store.solutions.importedIn(pack, false)).length,
      source: await store.sources.describe(pack),
    })),
    setPackEncoding: handler(z.object({ pack: id, encoding: id }), ({ pack, encoding }) =>
      changePack(pack, () => changeEncoding(store, jobs, pack, encoding)),
    ),
    setPackSolutionsMine: handler(z.object({ pack: id, mine: z.boolean() }), async ({ pack, mine }) =>
      library.solutions.setMine(await store.solutions.importedIn(pack, !mine), mine),
    ),
    renamePack: handler(z.object({ pack: id, title: shortText }), ({ pack, title }) => {
      if (!cleanTitle(title)) throw new InputError('A pack needs a title.')
      return changePack(pack, () => store.packs.rename(pack, cleanTitle(title)))
    }),
    reorderPacks: handler(z.array(id), (packs) => store.packs.reorder(packs).then(library.changed)),
    removePack: handler(id, (pack) => changePack(pack, () => store.packs.remove(pack))),
    exportPack: handler(id, async (uuid) => {
      const pack = await packWith(uuid)
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: fileNameOf(pack.title),
        filters: [{ name: 'Sokoban packs', extensions: ['sok'] }],
      })
      if (canceled) return undefined
      await exportPacks(store, [pack], filePath)
      return filePath
    }),
    firstUnsolvedLevel: handler(id, (pack) => library.levels.firstUnsolved(pack)),

    searchLevels: handler(levelFilter, (filter) => library.ready.then(() => store.levelSearch.search(filter))),
    levelCards: handler(handles, (handles) => store.levelSearch.cards(handles)),
    levelDetails: handler(place, async (place) => {
      const details = await store.levelSearch.details(place)
      if (!details) throw new InputError('That level is no longer in the library.')
      return details
    }),
    removeOwnLevel: handler(place, (place) => library.levels.removeOwn(place)),
    searchSolutions: handler(solutionFilter, (filter) => store.solutionSearch.search(filter)),
    solvedCards: handler(z.object({ handles, filter: solutionFilter }), ({ handles, filter }) =>
      store.solutionSearch.cards(handles, filter),
    ),

    listSolutions: handler(id, (key) => library.solutions.list(key)),
    copyStoredSolution: handler(z.object({ id, rows, runLength: z.boolean() }), async ({ id, rows, runLength }) => {
      const { lurd } = await library.solutions.recording(id, { rows, title: '' })
      await clipboard.writeText(writeLurd(lurd, { runLength }))
    }),
    addPastedSolution: handler(pastedSolution, ({ text, mine, ...level }) =>
      library.solutions.add(level, text, { origin: 'imported', mine }),
    ),
    setSolutionsMine: handler(z.object({ ids: z.array(id), mine: z.boolean() }), ({ ids, mine }) =>
      library.solutions.setMine(ids, mine),
    ),
    removeSolution: handler(id, (id) => library.solutions.remove(id)),

    choosePackFiles: handler(z.object({ folder: z.boolean() }), async ({ folder }) => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Import Sokoban levels',
        properties: [folder ? 'openDirectory' : 'openFile', 'multiSelections'],
        filters: folder ? [] : PACK_FILTERS,
      })
      return filePaths
    }),
    importPacks: handler(packSource, (source) =>
      importPacks(store, jobs, source, {
        signal: imports.signal,
        onKept: makeOffer,
        onProgress: (progress) => emit('importProgress', progress),
      }).finally(library.changed),
    ),
    replacePack: handler(z.object({ offer: id, levels: z.int().min(1) }), ({ offer, levels }) => {
      const replace = offers.get(offer)
      if (!replace) throw new InputError('That import is over. Import the file again.')
      return replace(levels).finally(library.changed)
    }),
    declineOffers: handler(z.array(id), (declined) => {
      for (const offer of declined) offers.delete(offer)
    }),
    cancelImport: handler(noInput, () => {
      imports.abort()
      imports = new AbortController()
    }),
  }
}
