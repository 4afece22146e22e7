import { Worker } from 'node:worker_threads'
import { wrap, type Remote } from 'comlink'
import { InputError } from '@shared/errors'
import { msg, type Message } from '@shared/messages'
import { routeAroundLongWrites } from './long-writes/routing'
import { protectDataFolder } from './overwriting'
import { storeOver, type Store, type StoreCall } from './store'
import type { StoreWorker, StoreWorkerData } from './worker'
import { endpointOf } from './worker-endpoint'

export interface ThreadedStore {
  /** Usable at once: calls wait their turn. */
  store: Store
  /** Rejects if the database cannot be used at all. */
  ready: Promise<void>
  /** Waits for every call already made. */
  close(): Promise<void>
}

/** Opens the store on a thread of its own, for the app. A second thread answers reads during a long write. */
export function openThreadedStore(
  dataDir: string,
  workerFile: string | URL,
  notify: (notice: Message) => void,
): ThreadedStore {
  protectDataFolder(dataDir)
  const writer = startThread(workerFile, { dataDir, readOnly: false }, notify)
  const routing = routeAroundLongWrites(writer.call, () => {
    // A read that fails here is sent to the writer, which reports the cause.
    const reader = startThread(workerFile, { dataDir, readOnly: true }, () => {})
    reader.ready.catch(() => {})
    return reader
  })
  return {
    store: storeOver(routing.call),
    ready: writer.ready,
    // The writer closes last, because the last connection is the one that merges the log into the database.
    close: () => routing.idle().then(writer.close),
  }
}

/** A thread that crashes is replaced at the next call. */
function startThread(
  workerFile: string | URL,
  workerData: StoreWorkerData,
  notify: (notice: Message) => void,
): Omit<ThreadedStore, 'store'> & { call: StoreCall } {
  // Comlink would leave the calls to a crashed thread waiting for ever.
  const unanswered = new Set<(error: Error) => void>()
  let thread: { worker: Worker; remote: Remote<StoreWorker> } | undefined
  let closed = false

  function start(): NonNullable<typeof thread> {
    let cause: unknown
    const worker = new Worker(workerFile, { workerData })
      .on('message', ({ notice }: { notice?: Message }) => notice && notify(notice))
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        thread = undefined
        for (const reject of unanswered) reject(new InputError(msg('store.savingInterrupted'), { cause }))
        if (!closed) notify(msg('store.savingRestarted'))
      })
    return { worker, remote: wrap(endpointOf(worker)) }
  }

  async function send<Result>(call: (remote: Remote<StoreWorker>) => Promise<Result>): Promise<Result> {
    if (closed) throw new Error('The store is closed.')
    const { promise, resolve, reject } = Promise.withResolvers<Result>()
    unanswered.add(reject)
    call((thread ??= start()).remote).then(resolve, reject)
    return promise.finally(() => unanswered.delete(reject))
  }

  return {
    call: (...call) => send((remote) => remote.call(...call)),
    ready: send((remote) => remote.open()),
    async close() {
      const finished = send((remote) => remote.close())
      closed = true
      await finished.finally(() => thread?.worker.terminate())
    },
  }
}
