import { randomUUID } from 'node:crypto'
import { dialog, type BrowserWindow } from 'electron'
import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { SokobanServices } from '../../services'
import { importPacks, type Replace } from '../import'

const PACK_FILTERS = [
  { name: 'Sokoban packs', extensions: ['sok', 'txt', 'xsb', 'slc', 'zip'] },
  { name: 'All files', extensions: ['*'] },
]

export function importHandlers(
  { store, jobs, library, emit }: SokobanServices,
  window: BrowserWindow,
): Handlers<Requests['imports']> {
  let imports = new AbortController()
  const offers = new Map<string, Replace>()

  function makeOffer(replace: Replace): string {
    const offer = randomUUID()
    offers.set(offer, replace)
    return offer
  }

  return {
    chooseFiles: async ({ folder }) => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Import Sokoban levels',
        properties: [folder ? 'openDirectory' : 'openFile', 'multiSelections'],
        filters: folder ? [] : PACK_FILTERS,
      })
      return filePaths
    },
    start: (source) =>
      importPacks(store, jobs, source, {
        signal: imports.signal,
        onKept: makeOffer,
        onProgress: (progress) => emit('importProgress', progress),
      }).finally(library.changed),
    acceptOffer: ({ offer, levels }) => {
      const replace = offers.get(offer)
      if (!replace) throw new InputError('That import is over. Import the file again.')
      return replace(levels).finally(library.changed)
    },
    declineOffers: (declined) => {
      for (const offer of declined) offers.delete(offer)
    },
    cancel: () => {
      imports.abort()
      imports = new AbortController()
    },
  }
}
