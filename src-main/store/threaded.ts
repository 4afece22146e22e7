import { Worker } from 'node:worker_threads'
import { InputError } from '@shared/errors'
import type { FromWorker, ToWorker } from './worker-protocol'
import { protectDataFolder } from './overwriting'
import { storeOver, type Store } from './store'

export interface ThreadedStore {
  /** Usable at once: calls wait their turn. */
  store: Store
  /** Rejects if the database cannot be used at all. */
  ready: Promise<void>
  /** Waits for every call already made. */
  close(): Promise<void>
}

/** Opens the store on a thread of its own, for the app. A thread that crashes is replaced at the next call. */
export function openThreadedStore(
  dataDir: string,
  workerFile: string | URL,
  notify: (notice: string) => void,
): ThreadedStore {
  protectDataFolder(dataDir)
  const waiting = new Map<number, PromiseWithResolvers<unknown>>()
  let worker: Worker | undefined
  let lastId = 0
  let closed = false

  function start(): Worker {
    let cause: unknown
    return new Worker(workerFile, { workerData: { dataDir } })
      .on('message', receive)
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        worker = undefined
        for (const { reject } of waiting.values()) reject(new Error('Saving was interrupted.', { cause }))
        waiting.clear()
        if (!closed) notify('Saving stopped unexpectedly and has been restarted. What was already saved is safe.')
      })
  }

  function receive(message: FromWorker): void {
    if (message.kind === 'notice') return notify(message.text)
    const answer = waiting.get(message.id)
    waiting.delete(message.id)
    if (message.kind === 'result') answer?.resolve(message.value)
    else answer?.reject(message.reason ? new InputError(message.reason) : message.error)
  }

  async function send(request: ToWorker): Promise<unknown> {
    if (closed) throw new Error('The store is closed.')
    worker ??= start()
    worker.postMessage(request)
    const answer = Promise.withResolvers()
    waiting.set(request.id, answer)
    return answer.promise
  }

  return {
    store: storeOver((repository, method, args) => send({ kind: 'call', id: ++lastId, repository, method, args })),
    ready: send({ kind: 'open', id: ++lastId }).then(() => {}),
    async close() {
      const finished = send({ kind: 'close', id: ++lastId })
      closed = true
      await finished.finally(() => worker?.terminate())
    },
  }
}
