// Shows that an installed copy works: its window, its workers, its engines and its SQLite binding.
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { app, type BrowserWindow } from 'electron'
import { messageOf } from '@shared/errors'
import type { JsonOption } from '../../cli/options'
import { printResult } from '../../cli/output'
import { GAMES } from '../../games/registry'
import { openThreadedStore } from '../../store/threaded'
import { logFault, logFile } from '../log'
import { GAME_SELF_TESTS } from '../registry'
import type { Services } from '../services'
import { engineStep } from './engine-step'
import { driveWindow } from './drive-window'
import type { Step } from './step'

const STEP_LIMIT_MS = 120_000

export interface SelfTest {
  /** Call it when the app has closed its store. Gives the exit code. */
  finish(storeWorkerFile: string): Promise<number>
}

/** Runs the checks up to the first that fails, and then quits the app. */
export function startSelfTest(services: Services, window: BrowserWindow, options: JsonOption): SelfTest {
  const { dataDir, jobs } = services
  const driven = driveWindow(services, window)
  const sandboxState = app.commandLine.hasSwitch('no-sandbox') ? 'off' : 'on'
  let outcome: 'running' | 'passed' | 'failed' = 'running'

  function report(check: string, error?: string): boolean {
    const passed = error === undefined
    printResult(options, { check, passed, error }, passed ? `ok      ${check}` : `FAILED  ${check}: ${error}`)
    return passed
  }

  async function passes<Context>(steps: Step<Context>[], context: Context): Promise<boolean> {
    for (const { name, run } of steps) {
      const limit = setTimeout(STEP_LIMIT_MS, 'It did not happen in time.')
      if (!report(name, await Promise.race([run(context).then(() => undefined, messageOf), limit]))) return false
    }
    return true
  }

  async function runInApp(): Promise<void> {
    const opening = { name: `The window opens, with the sandbox ${sandboxState}`, run: driven.awaitHome }
    const inWindow = [opening, ...GAME_SELF_TESTS.flatMap((test) => test.inWindow)]
    outcome = (await passes(inWindow, driven)) && (await passes(GAMES.map(engineStep), jobs)) ? 'passed' : 'failed'
    app.quit()
  }

  async function passesAfterReopening(workerFile: string): Promise<boolean> {
    const { store, ready, close } = openThreadedStore(dataDir, workerFile, logFault)
    ready.catch(logFault)
    const steps = GAME_SELF_TESTS.flatMap((test) => test.afterReopening)
    return passes(steps, store).finally(() => close().catch(logFault))
  }

  void runInApp()
  return {
    async finish(storeWorkerFile) {
      if (outcome === 'running') report('The test runs to its end', 'The app was closed.')
      const passed = outcome === 'passed' && (await passesAfterReopening(storeWorkerFile))
      const faults = existsSync(logFile(dataDir)) ? readFileSync(logFile(dataDir), 'utf8') : undefined
      return report('No fault was logged', faults) && passed ? 0 : 1
    },
  }
}
