// What the app costs while it waits for the player: npm run bench -- idle [--tour=NAME]
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { launchApp, resizeWindow, type RunningApp } from '../support/app'
import { clickAtom } from '../support/atoms-board'
import { connectGamepad } from '../support/gamepad'
import { showHintMove } from '../support/hints'
import { boardSettled, openGame } from '../support/play'
import { clickSquare, pasteLevel } from '../support/sokoban'
import { TOURS, type Look } from '../tour/tours'
import { cpuSeconds } from './frames'
import { report } from './report'

const MOST_PERCENT = 3
/** Animations and sounds end within this. */
const SETTLING_MS = 1600
const SAMPLE_MS = 2000
/** Collecting garbage after a screen opens can spoil a short sample, so a high one is replaced by a long one. */
const LONG_SAMPLE_MS = 10_000

async function percentOfCore(running: RunningApp, ms: number): Promise<number> {
  const [before, started] = [await cpuSeconds(running), performance.now()]
  await sleep(ms)
  return (100_000 * ((await cpuSeconds(running)) - before)) / (performance.now() - started)
}

/** What the tours of the screens leave out: selections, a hint in Atoms, and a gamepad. */
async function selections(running: RunningApp, look: Look) {
  const { page } = running
  const home = () => page.keyboard.press('ControlOrMeta+Shift+h')
  await openGame(page, 'Sokoban')
  await pasteLevel(running, ['#######', '#     #', '#@$ . #', '#     #', '#######'])
  await clickSquare(page, 2, 2)
  await look('sokoban-box-picked')
  for (const game of ['Same Game', 'Gripple']) {
    await home()
    await openGame(page, game)
    await page.locator('[data-session]').hover()
    await look(`${game}, under the pointer`)
  }
  await home()
  await openGame(page, 'Exploding Atoms')
  await page.keyboard.press('Enter')
  await clickAtom(page, '3,3')
  await boardSettled(page, { ply: 2 })
  await showHintMove(page)
  await look('atoms-hint')
  await connectGamepad(page)
  await look('atoms-hint, with a gamepad')
  await home()
  await look('home, with a gamepad')
}

const { tour: chosen } = parseArgs({ options: { tour: { type: 'string', multiple: true } } }).values

for (const [tourName, tour] of Object.entries({ ...TOURS, selections })) {
  if (chosen && !chosen.includes(tourName)) continue
  const running = await launchApp()
  await resizeWindow(running, 1280, 800)
  await tour(running, async (name) => {
    await sleep(SETTLING_MS)
    const short = await percentOfCore(running, SAMPLE_MS)
    const value = short > MOST_PERCENT ? await percentOfCore(running, LONG_SAMPLE_MS) : short
    report({ name, value, unit: '% of a core', atMost: MOST_PERCENT })
  })
  await running.close()
}
