import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads'
import type { Piscina } from 'piscina'
import { InputError } from '@shared/errors'
import type { JobMessage } from './control'
import type { TaskInput, TaskName, TaskOutput, TaskProgress } from './registry'
import type { JobReply } from './worker'

export const CORES = availableParallelism()

/** How long a cancelled task may take to return its best answer before its worker is ended. */
const CANCEL_GRACE_MS = 2000
/** An idle worker ends after this long, which gives a finished search's memory back. */
const IDLE_MS = 15_000

export interface JobOptions<Name extends TaskName> {
  signal?: AbortSignal
  onProgress?: (progress: TaskProgress<Name>) => void
}

export interface Jobs {
  /** Runs a task in a worker. A cancelled one still resolves, with whatever the task returns. */
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, options?: JobOptions<Name>): Promise<TaskOutput<Name>>
  close(): Promise<void>
}

export interface PoolOptions {
  /** Cancels every job. */
  signal?: AbortSignal
  graceMs?: number
}

/** The pool has more threads than cores, so that a hint never queues behind background work. It replaces a crashed worker. */
export function createJobs(
  workerFile: string,
  dataDir: string,
  { signal: cancelAll, graceMs = CANCEL_GRACE_MS }: PoolOptions = {},
): Jobs {
  const cacheDir = join(dataDir, 'tables')
  let pool: Promise<Piscina> | undefined

  async function startPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina')
    const filename = pathToFileURL(workerFile).href
    // Each job's failure reaches its caller; an idle worker's needs no more than the replacement.
    return new Piscina({ filename, minThreads: 0, maxThreads: 4 * CORES + 8, idleTimeout: IDLE_MS }).on(
      'error',
      () => {},
    )
  }

  return {
    async run(task, input, { signal: cancelOne, onProgress } = {}) {
      const signal = AbortSignal.any([cancelAll, cancelOne].filter((given) => given !== undefined))
      const cancelFlag = new Int32Array(new SharedArrayBuffer(4))
      const { port1: inbox, port2: port } = new MessageChannel()
      if (onProgress) inbox.on('message', onProgress)
      const forcedEnd = new AbortController()
      let grace: NodeJS.Timeout | undefined
      const cancel = (): void => {
        Atomics.store(cancelFlag, 0, 1)
        grace = setTimeout(() => forcedEnd.abort(), graceMs)
      }
      if (signal.aborted) cancel()
      signal.addEventListener('abort', cancel)
      try {
        const message: JobMessage = { task, input, cancelFlag, port, cacheDir }
        const workers = await (pool ??= startPool())
        const reply: JobReply = await workers.run(message, { transferList: [port], signal: forcedEnd.signal })
        // The reply can overtake the last reports, which come by another port.
        for (let late; (late = receiveMessageOnPort(inbox));) onProgress?.(late.message)
        if ('refusal' in reply) throw new InputError(reply.refusal)
        return reply.output as TaskOutput<typeof task>
      } finally {
        clearTimeout(grace)
        signal.removeEventListener('abort', cancel)
        inbox.close()
      }
    },
    async close() {
      await (await pool)?.destroy()
    },
  }
}
