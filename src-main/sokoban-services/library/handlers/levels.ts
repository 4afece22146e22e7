import { InputError } from '@shared/errors'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { msg } from '@shared/messages'
import type { SokobanServices } from '../../services'

export function levelHandlers({ store, library, parFinder }: SokobanServices): Handlers<Requests['levels']> {
  return {
    firstUnsolved: (pack) => library.levels.firstUnsolved(pack),
    neighbour: (input) => library.levels.neighbour(input.place, input.direction, input.unsolvedOnly),
    search: async (filter) => {
      await library.ready
      const handles = await store.levelSearch.search(filter)
      if (filter.pack) parFinder.preferPack(filter.pack)
      return handles
    },
    cards: (handles) => store.levelSearch.cards(handles),
    details: async (place) => {
      const details = await store.levelSearch.details(place)
      if (!details) throw new InputError(msg('library.levelGone'))
      return details
    },
    removeOwn: (place) => library.levels.removeOwn(place),
  }
}
