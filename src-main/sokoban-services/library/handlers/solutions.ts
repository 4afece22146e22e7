import { clipboard } from 'electron'
import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import { writeLurd } from '../../../games/sokoban/formats/lurd'
import type { SokobanServices } from '../../services'

export function solutionHandlers({ store, library }: SokobanServices): Handlers<Requests['solutions']> {
  return {
    search: (filter) => store.solutionSearch.search(filter),
    cards: ({ handles, filter }) => store.solutionSearch.cards(handles, filter),
    list: (key) => library.solutions.list(key),
    bests: ({ key }) => library.solutions.bests(key),
    copy: async ({ id, rows, runLength }) => {
      const { lurd } = await library.solutions.recording(id, { rows, title: '' })
      await clipboard.writeText(writeLurd(lurd, { runLength }))
    },
    addPasted: ({ text, mine, ...level }) => library.solutions.add(level, text, { origin: 'imported', mine }),
    setMine: ({ ids, mine }) => library.solutions.setMine(ids, mine),
    remove: (id) => library.solutions.remove(id),
  }
}
