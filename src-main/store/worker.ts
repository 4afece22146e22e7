// The thread that owns the app's database, because better-sqlite3 blocks its thread.
import { parentPort, workerData } from 'node:worker_threads'
import { expose } from 'comlink'
import { DatabaseSupervisor } from './database-supervisor'
import { ReadOnlyDatabase } from './long-writes/read-only-database'
import { endpointOf } from './worker-endpoint'

export interface StoreWorkerData {
  dataDir: string
  /** For the second thread, which answers reads during a long write. */
  readOnly: boolean
}

/** Backups wait for a pause in play, so that they hold up no save. */
const PAUSE_MS = 10_000

const port = parentPort!
const { dataDir, readOnly }: StoreWorkerData = workerData
let supervisor: DatabaseSupervisor | undefined
let reader: ReadOnlyDatabase | undefined
const pause = setTimeout(() => supervisor?.backUpIfDue(), PAUSE_MS)

function opened(): DatabaseSupervisor | ReadOnlyDatabase {
  if (readOnly) return (reader ??= new ReadOnlyDatabase(dataDir))
  pause.refresh()
  return (supervisor ??= new DatabaseSupervisor(dataDir, (notice) => port.postMessage({ notice })))
}

/** Every method is synchronous, so calls run in the order made. */
const storeWorker = {
  open: (): void => void opened(),
  call: (repository: string, method: string, args: unknown[]): unknown => opened().call(repository, method, args),
  close: (): void => (supervisor ?? reader)?.close(),
}
export type StoreWorker = typeof storeWorker

expose(storeWorker, endpointOf(port))
