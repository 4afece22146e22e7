import { watchFile } from 'node:fs'
import { databaseFile } from '../store/data-folder'
import { LAST_MERGE } from '../store/repositories/settings'
import type { Services } from './services'

const POLL_MS = 500

/**
 * Tells the window of each merge, once, whether it was made here or on the command line. Gives a function that looks
 * for one at once.
 */
export function watchMerges({ dataDir, store, lifecycle, emit }: Services): () => Promise<void> {
  // A store that cannot be read has already been reported.
  let known = store.settings.get(LAST_MERGE).catch(() => undefined)

  async function look(): Promise<void> {
    const before = known
    known = store.settings.get(LAST_MERGE).catch(() => before)
    const [last, latest] = await Promise.all([before, known])
    if (latest === last) return
    for (const listener of lifecycle.afterMerge) listener()
    emit('merged', undefined)
  }

  // Every commit goes to the log. Asking the store on a timer instead would leave it no pause for a backup.
  watchFile(`${databaseFile(dataDir)}-wal`, { interval: POLL_MS, persistent: false }, () => void look())
  return look
}
