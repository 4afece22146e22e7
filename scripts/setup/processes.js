import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { ROOT } from './paths.js'

const STDERR = 2
/** One Ctrl+C can arrive both from the terminal and from npm. */
const SAME_PRESS_MS = 500
/** How long a program that was interrupted twice may take to clear up. */
const LAST_CHANCE_MS = 500

/**
 * Set-up speaks on stderr only, because stdout belongs to the command line's results.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message)
  process.exit(1)
}

/**
 * Runs a step of the set-up, away from the caller's stdin and stdout, and stops if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runStep(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', STDERR, STDERR], ...options })
  if (status !== 0) fail(`Failed: ${[program, ...args].join(' ')}${error ? ` (${error.message})` : ''}`)
}

/**
 * `stopsGently` is for a program that finishes its work at the first Ctrl+C, however often that one reaches it.
 * @typedef {import('node:child_process').SpawnOptions & { stopsGently?: boolean }} ForegroundOptions
 */

/**
 * Runs a program in the foreground, passing signals on to it.
 * @param {string} program
 * @param {string[]} args
 * @param {ForegroundOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function runForeground(program, args, { stopsGently, ...options } = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options })
  const signals = ['SIGINT', 'SIGTERM']
  let firstAt
  const forward = (signal) => {
    // A terminal sends Ctrl+C to the child itself, and twice may mean more than once. On Windows, passing it on kills.
    const withholds = stopsGently ? process.platform === 'win32' : process.stderr.isTTY
    if (signal !== 'SIGINT' || !withholds) child.kill(signal)
    firstAt ??= performance.now()
    // A child that is waiting for the database cannot hear the second Ctrl+C.
    if (stopsGently && performance.now() - firstAt > SAME_PRESS_MS) {
      setTimeout(() => child.kill('SIGKILL'), LAST_CHANCE_MS).unref()
    }
  }
  for (const signal of signals) process.on(signal, forward)
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (code, killedBy) => {
      for (const signal of signals) process.off(signal, forward)
      resolve(code ?? 128 + constants.signals[killedBy])
    })
  })
}
