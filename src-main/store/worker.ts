// The thread that owns the app's database, because better-sqlite3 blocks its thread.
import { parentPort, workerData } from 'node:worker_threads'
import { expose } from 'comlink'
import { DatabaseSupervisor } from './database-supervisor'
import { endpointOf } from './worker-endpoint'

/** Backups wait for a pause in play, so that they hold up no save. */
const PAUSE_MS = 10_000

const port = parentPort!
let supervisor: DatabaseSupervisor | undefined
const pause = setTimeout(() => supervisor?.backUpIfDue(), PAUSE_MS)

function opened(): DatabaseSupervisor {
  pause.refresh()
  return (supervisor ??= new DatabaseSupervisor(workerData.dataDir, (notice) => port.postMessage({ notice })))
}

/** Every method is synchronous, so calls run in the order made. */
const storeWorker = {
  open: (): void => void opened(),
  call: (repository: string, method: string, args: unknown[]): unknown => opened().call(repository, method, args),
  close: (): void => supervisor?.close(),
}
export type StoreWorker = typeof storeWorker

expose(storeWorker, endpointOf(port))
