// A large import is one transaction, and holds the store's thread for seconds. Meanwhile a second thread answers
// reads from the last commit. Writes keep their order, and wait.
import { setTimeout as sleep } from 'node:timers/promises'
import type { StoreCall } from '../store'
import { LONG_WRITES, READS } from './registry'

export interface Reader {
  call: StoreCall
  close(): Promise<void>
}

export interface Routing {
  call: StoreCall
  /** Resolves once the long writes that were called so far are over, and their readers closed. */
  idle(): Promise<unknown>
}

/** A write that ends sooner is not worth starting a thread for. */
const READER_DELAY_MS = 50

export function routeAroundLongWrites(writer: StoreCall, openReader: () => Reader): Routing {
  /** For each long write that is queued, oldest first: its reader, or nothing if it ends without one. */
  const readers: Promise<Reader | undefined>[] = []
  /** Settings are written without waiting and read back later, so a read must see those still queued. */
  const queuedSettings = new Map<unknown, { value: unknown }>()
  let lastCall: Promise<unknown> = Promise.resolve()
  let idle: Promise<unknown> = Promise.resolve()

  async function call(...[repository, method, args]: Parameters<StoreCall>): Promise<unknown> {
    const name = `${repository}.${method}`
    if (readers.length > 0 && READS.has(name)) {
      const queued = name === 'settings.get' && queuedSettings.get(args[0])
      if (queued) return queued.value
      const reader = await readers[0]
      if (!reader) return call(repository, method, args)
      // Only the writer can recover a damaged database, or explain why it cannot.
      return reader.call(repository, method, args).catch(() => writer(repository, method, args))
    }
    const result = writer(repository, method, args)
    const ended = result.catch(() => {})
    if (name === 'settings.set') noteSetting(args, ended)
    if (LONG_WRITES.has(name)) addReader(lastCall, ended)
    lastCall = ended
    return result
  }

  function noteSetting([name, value]: unknown[], ended: Promise<unknown>): void {
    const queued = { value }
    queuedSettings.set(name, queued)
    void ended.then(() => queuedSettings.get(name) === queued && queuedSettings.delete(name))
  }

  function addReader(started: Promise<unknown>, ended: Promise<unknown>): void {
    // The reader stays until the writes that queued meanwhile are done too, since each waits for the disk.
    const removed = ended.then(() => lastCall).then(() => void readers.shift())
    const slow = started.then(() => sleep(READER_DELAY_MS, true))
    const reader = Promise.race([removed, slow]).then((isSlow) => (isSlow ? openReader() : undefined))
    readers.push(reader)
    idle = Promise.allSettled([idle, removed.then(async () => (await reader)?.close())]).then(() => {})
  }

  return { call, idle: () => idle }
}
