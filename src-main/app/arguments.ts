import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

export interface AppArguments {
  dataDir: string | undefined
  /** Absolute, so that they mean the same to a running instance with another working folder. */
  files: string[]
  /** Present when the app is to test itself and exit. */
  selfTest?: { json: boolean }
}

const BAD_USAGE = 2

/** Reads what follows the program's name, passing over Chromium's own switches. An empty path ends the program. */
export function readArguments(args: string[], startsWithAppPath: boolean): AppArguments {
  const { values, positionals } = parseArgs({ args, options: { 'data-dir': { type: 'string' } }, strict: false })
  const dataDir = values['data-dir']
  if (dataDir === '' || dataDir === true) refuse('--data-dir is empty. Name a folder.')
  if (positionals.includes('')) refuse('a path is empty. Name a file.')
  return {
    dataDir: typeof dataDir === 'string' ? dataDir : undefined,
    // Linux file managers pass addresses.
    files: positionals
      .slice(startsWithAppPath ? 1 : 0)
      .map((file) => (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file))),
    selfTest: values['self-test'] ? { json: values.json === true } : undefined,
  }
}

function refuse(message: string): never {
  process.stderr.write(`error: ${message}\n`)
  process.exit(BAD_USAGE)
}
