import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { msg } from '@shared/messages'
import { Suggester } from '../../catalogue/suggester'
import type { SokobanServices } from '../../services'

export function levelHandlers({ store, library, parFinder }: SokobanServices): Handlers<Requests['levels']> {
  const suggester = new Suggester(store)
  return {
    firstUnsolved: (pack) => library.levels.firstUnsolved(pack),
    neighbour: (input) => library.levels.neighbour(input.place, input.direction, input.unsolvedOnly),
    search: async (filter) => {
      await library.ready
      const handles = await store.catalogue.search(filter)
      if (filter.pack) parFinder.preferPack(filter.pack)
      return handles
    },
    cards: (handles) => store.levelCards.cards(handles),
    details: async (place) => {
      const details = await store.levelCards.details(place)
      if (!details) throw new InputError(msg('library.levelGone'))
      return details
    },
    removeOwn: (place) => library.levels.removeOwn(place),
    totals: (filter) => library.ready.then(() => store.catalogue.totals(filter)),
    suggest: ({ except }) => library.ready.then(() => suggester.next(except)),
  }
}
