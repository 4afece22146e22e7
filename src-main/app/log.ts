import { join } from 'node:path'

interface Logger {
  error(...parts: unknown[]): void
}

/** Past this size the log becomes quadrille.old.log, replacing the one before. */
const MAX_BYTES = 256 * 1024

let folder: string | undefined
let logger: Promise<Logger> | undefined

export function keepLogIn(dataDir: string): void {
  folder = dataDir
}

export function logFile(dataDir: string): string {
  return join(dataDir, 'quadrille.log')
}

/** Adds to the local log, which is loaded only once something has gone wrong. */
export function logFault(...parts: unknown[]): void {
  logger ??= loadLogger()
  void logger.then((log) => log.error(...parts))
}

async function loadLogger(): Promise<Logger> {
  if (folder === undefined) return console
  const file = logFile(folder)
  const { default: log } = await import('electron-log/node')
  log.transports.file.resolvePathFn = () => file
  log.transports.file.maxSize = MAX_BYTES
  // A message may hold a file's name, and so a terminal's control codes.
  log.transports.console.level = false
  return log
}
