// The thread that owns the app's database, because better-sqlite3 blocks its thread.
import { parentPort, workerData } from 'node:worker_threads'
import { isInputError, messageOf } from '@shared/errors'
import { DatabaseSupervisor } from './database-supervisor'
import type { FromWorker, ToWorker } from './worker-protocol'

/** Backups wait for a pause in play, so that they hold up no save. */
const PAUSE_MS = 10_000

let supervisor: DatabaseSupervisor | undefined
const pause = setTimeout(() => supervisor?.backUpIfDue(), PAUSE_MS)

function post(message: FromWorker): void {
  parentPort?.postMessage(message)
}

function perform(request: ToWorker): unknown {
  if (request.kind === 'close') return supervisor?.close()
  supervisor ??= new DatabaseSupervisor(workerData.dataDir, (text) => post({ kind: 'notice', text }))
  return request.kind === 'call' ? supervisor.call(request.repository, request.method, request.args) : undefined
}

parentPort?.on('message', (request: ToWorker) => {
  try {
    post({ kind: 'result', id: request.id, value: perform(request) })
  } catch (thrown) {
    const reason = isInputError(thrown) ? thrown.reason : undefined
    const { stack } = thrown instanceof Error ? thrown : new Error()
    post({ kind: 'failure', id: request.id, error: Object.assign(new Error(messageOf(thrown)), { stack }), reason })
  }
  pause.refresh()
})
