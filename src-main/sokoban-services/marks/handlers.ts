import type { Requests } from '@shared/ipc/registry'
import type { Handlers } from '@shared/ipc/request'
import type { SokobanServices } from '../services'

export function markHandlers({ store, emit }: SokobanServices): Handlers<Requests['marks']> {
  // Only the window is told: marks change neither the course nor the work in the background.
  const changed = (): void => emit('libraryChanged', undefined)
  return {
    of: (key) => store.marks.get(key),
    toggleFavourite: (key) => store.marks.toggleFavourite(key).finally(changed),
    setTags: ({ key, tags }) => store.marks.setTags(key, tags).finally(changed),
    tags: () => store.marks.tags(),
  }
}
