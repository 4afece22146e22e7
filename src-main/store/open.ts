import { setImmediate } from 'node:timers/promises'
import { t } from '@shared/messages'
import { DatabaseSupervisor } from './database-supervisor'
import { storeOver, type Store } from './store'

export interface LocalStore {
  store: Store
  /** What the user must be told, such as that a backup was restored. It can grow until `close` returns. */
  notices: string[]
  close(): void
}

/** Opens the store on this thread, for the command line. Calls fail once `signal` is aborted. */
export function openLocalStore(dataDir: string, signal?: AbortSignal): LocalStore {
  const notices: string[] = []
  const supervisor = new DatabaseSupervisor(dataDir, (notice) => notices.push(t(notice)))
  return {
    store: storeOver(async (repository, method, args) => {
      // Calls block this thread, so only a pause between them lets Ctrl+C be heard.
      if (signal) await setImmediate()
      signal?.throwIfAborted()
      return supervisor.call(repository, method, args)
    }),
    notices,
    close: () => supervisor.close(),
  }
}
