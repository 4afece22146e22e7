// Imports large packs into the running app while moves are made, then browses, sorts and filters them.
// Flags: --sorting or --rating for that part alone, and --cpu to time sorts and filters by the processor's clock.
import type { Page } from 'playwright-core'
import { launchApp, resizeWindow, type RunningApp } from '../support/app'
import { openGame } from '../support/play'
import { request } from '../support/requests'
import { hasSamplePacks } from '../support/sample-packs'
import { cpuSeconds } from './frames'
import { samplePack } from './large-packs'
import { measureRatingDelay } from './library-rating'
import { measureSorting } from './library-sorting'
import { percentile, report } from './report'

const MOVE_INTERVAL_MS = 30
const SCROLLED_FRAMES = 200

/** Imports a file while the page keeps moving and undoing, and times both. */
async function importDuringPlay(page: Page, path: string): Promise<{ seconds: number; moveMs: number[] }> {
  return page.evaluate(
    async ({ path, interval }) => {
      const { requests } = window.quadrille
      const { session } = document.querySelector<HTMLElement>('[data-session]')!.dataset
      const moveMs: number[] = []
      let seconds = 0
      const began = performance.now()
      const imported = requests['imports.start']({ paths: [path] }).finally(
        () => (seconds = (performance.now() - began) / 1000),
      )
      while (seconds === 0) {
        const asked = performance.now()
        await (moveMs.length % 2
          ? requests['session.undo']({ session, stride: 'step', held: false })
          : requests['session.move']({ session, moves: ['u'] }))
        moveMs.push(performance.now() - asked)
        await new Promise((resolve) => setTimeout(resolve, interval))
      }
      const reply = await imported
      if (!reply.ok || reply.value.packs.length !== 1) throw new Error(JSON.stringify(reply))
      return { seconds, moveMs }
    },
    { path, interval: MOVE_INTERVAL_MS },
  )
}

/** Processor time, which a busy machine distorts less than the clock. */
function mainProcessSeconds({ app }: RunningApp): Promise<{ all: number; main: number }> {
  return app.evaluate(() => {
    const [all, main] = [process.cpuUsage(), process.threadCpuUsage()].map(({ user, system }) => (user + system) / 1e6)
    return { all, main }
  })
}

async function reportTime(name: string, work: () => Promise<unknown>): Promise<void> {
  const began = performance.now()
  await work()
  report({ name, value: performance.now() - began, unit: 'ms' })
}

/** Gives a count, since sending the handles themselves out of the page would take longer than the search. */
function search(page: Page, name: 'levels.search' | 'solutions.search', filter: object): Promise<number> {
  return page.evaluate(async ({ name, filter }) => (await window.quadrille.requests[name](filter)).value.length, {
    name,
    filter,
  })
}

async function openHalfWayDown(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+l')
  await page.getByRole('button', { name: /^Sample, / }).click()
  await page.getByRole('button', { name: '1. Sample 1, unsolved' }).waitFor()
  await page
    .getByRole('group', { name: 'Levels' })
    .evaluate(({ firstElementChild: list }) => list!.scrollTo(0, list!.scrollHeight / 2))
  await page
    .getByRole('button', { name: /^[45]\d{4}\. Sample/ })
    .first()
    .waitFor()
}

function scrollFrames(page: Page): Promise<number[]> {
  return page.getByRole('group', { name: 'Levels' }).evaluate(async (levels, frames) => {
    const list = levels.firstElementChild!
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)
    const times = [await nextFrame()]
    while (times.length <= frames) {
      list.scrollTop += 40
      times.push(await nextFrame())
    }
    return times.slice(1).map((time, index) => time - times[index])
  }, SCROLLED_FRAMES)
}

async function withImport(
  levels: number,
  solved: boolean,
  limit: number,
  browse?: (running: RunningApp) => Promise<void>,
): Promise<number> {
  const path = samplePack(levels, solved)
  const running = await launchApp()
  try {
    await resizeWindow(running, 1280, 800)
    await openGame(running.page, 'Sokoban')
    const before = await mainProcessSeconds(running)
    const { seconds, moveMs } = await importDuringPlay(running.page, path)
    const after = await mainProcessSeconds(running)
    const name = `import ${levels.toLocaleString('en')} ${solved ? 'solved ' : ''}levels`
    report({ name, value: seconds, unit: 's', atMost: limit })
    report({ name: `${name}: processor time`, value: after.all - before.all, unit: 's' })
    report({ name: `${name}: of it on the thread that answers moves`, value: after.main - before.main, unit: 's' })
    report({ name: `${name}: a move's round trip meanwhile, p95`, value: percentile(moveMs, 0.95), unit: 'ms' })
    report({ name: `${name}: a move's round trip meanwhile, longest`, value: Math.max(...moveMs), unit: 'ms' })
    await browse?.(running)
    return seconds
  } finally {
    await running.close()
  }
}

if (hasSamplePacks && !process.argv.includes('--sorting')) await measureRatingDelay()
if (process.argv.includes('--rating')) process.exit()

await measureSorting()
if (process.argv.includes('--sorting')) process.exit()

const small = await withImport(10_000, false, 3)

await withImport(100_000, false, 12 * small, async (running) => {
  const { page } = running
  await reportTime('100,000 levels: list the packs', () => request(page, 'packs.list'))
  await reportTime('100,000 levels: progress in every pack', () => request(page, 'course.stages', 'sokoban'))
  await reportTime('100,000 levels: list all', () => search(page, 'levels.search', {}))
  await reportTime('100,000 levels: search', () => search(page, 'levels.search', { text: '777', solved: false }))
  await reportTime('100,000 levels: find duplicates', () => search(page, 'levels.search', { duplicates: true }))
  await openHalfWayDown(page)
  const before = await cpuSeconds(running)
  const frames = await scrollFrames(page)
  const perFrame = (1000 * ((await cpuSeconds(running)) - before)) / frames.length
  report({ name: '100,000 levels: processor time a frame, software drawing included', value: perFrame, unit: 'ms' })
  report({ name: '100,000 levels: frame while scrolling, median', value: percentile(frames, 0.5), unit: 'ms' })
  report({ name: '100,000 levels: frame while scrolling, p95', value: percentile(frames, 0.95), unit: 'ms' })
})

await withImport(30_000, true, 60, async ({ page }) => {
  await reportTime('30,000 solved levels: list them', () =>
    search(page, 'solutions.search', { whose: 'all', order: 'recent' }),
  )
  await reportTime('30,000 solved levels: those short of gold', () =>
    search(page, 'levels.search', { par: 'improvable' }),
  )
})
