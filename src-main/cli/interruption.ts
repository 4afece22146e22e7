import { constants } from 'node:os'
import { removeTemporaryFiles } from '../store/temporary-files'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** One Ctrl+C can arrive several times: from the terminal, from npm and from our launcher. */
const SAME_PRESS_MS = 500

const controller = new AbortController()
let firstAt: number | undefined

/** Aborted by the first Ctrl+C, once `stopGentlyOnInterrupt` has been called. */
export const interruption = controller.signal

/** From now on Ctrl+C asks the command to finish with what it has, and a second one ends it at once. */
export function stopGentlyOnInterrupt(): void {
  for (const signal of SIGNALS) process.off(signal, interrupt).on(signal, interrupt)
}

/** The field that marks a result which Ctrl+C cut short. */
export function interruptedField(): { interrupted?: true } {
  return interruption.aborted ? { interrupted: true } : {}
}

function interrupt(signal: NodeJS.Signals): void {
  if (firstAt === undefined) {
    firstAt = performance.now()
    process.exitCode = 128 + constants.signals[signal]
    controller.abort(new Error('Interrupted.'))
  } else if (performance.now() - firstAt > SAME_PRESS_MS) {
    removeTemporaryFiles()
    // Unlike process.exit, this waits for no thread.
    process.off(signal, interrupt).kill(process.pid, signal)
  }
}
