// Plays on while 100,000 levels are stored, and then pages through 400 levels and watches the window's memory.
import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { databaseFile } from '../../src-main/store/data-folder'
import { launchApp, resizeWindow, type RunningApp } from '../support/app'
import { openGame } from '../support/play'
import { request } from '../support/requests'
import { samplePack, variedPack } from './large-packs'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

const OPEN_LIMIT_MS = 500
const WINDOW_LIMIT_MB = 250
const PAGED_LEVELS = 400

/** Gives no handle to an element, since that would keep each level's page in memory. */
async function levelShown(page: Page, number: number): Promise<void> {
  await page.waitForFunction(
    (title) =>
      document.querySelector('h1')?.textContent?.trim() === title && !!document.querySelector('[data-placement]'),
    `Varied ${number}`,
  )
}

async function openVariedPack(running: RunningApp): Promise<string> {
  const { page } = running
  const { packs } = await request(page, 'imports.start', { paths: [variedPack(PAGED_LEVELS)] })
  await page.keyboard.press('ControlOrMeta+l')
  await page.getByRole('button', { name: /^Varied, / }).click()
  await page.getByRole('button', { name: '1. Varied 1, unsolved', exact: true }).focus()
  return packs[0].uuid
}

async function playDuringImport(running: RunningApp): Promise<void> {
  const { app, page, dataDir } = running
  await openGame(page, 'Same Game')
  const pack = await openVariedPack(running)
  await page.keyboard.press('ControlOrMeta+Enter')
  await levelShown(page, 1)

  const path = samplePack(100_000, false)
  const logBytes = (): number => statSync(`${databaseFile(dataDir)}-wal`).size
  const longest: Record<string, number> = {}
  let [number, rounds, isOver] = [1, 0, false]

  async function time<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const began = performance.now()
    const result = await work()
    longest[name] = Math.max(longest[name] ?? 0, performance.now() - began)
    return result
  }

  const stall = await longestStallDuring(app, async () => {
    const imported = request(page, 'imports.start', { paths: [path] }).finally(() => (isOver = true))
    for (; !isOver && number < PAGED_LEVELS / 2; number++) {
      const before = logBytes()
      await page.keyboard.press('ArrowDown')
      await time('Next level, until it is drawn', () =>
        page.keyboard.press('n').then(() => levelShown(page, number + 1)),
      )
      const place = { pack, number: PAGED_LEVELS + 1 - number }
      const { view } = await time('open a level', () => request(page, 'levelPlay.open', { source: { place } }))
      await request(page, 'session.move', { session: view.state.session, moves: ['R'] })
      await request(page, 'session.close', { session: view.state.session })
      const resumed = await time('resume another game', () => request(page, 'games.resume', { game: 'samegame' }))
      await request(page, 'session.close', { session: resumed.state.session })
      await time('list packs, levels and solutions', async () => {
        await request(page, 'packs.list')
        await request(page, 'levels.search', { pack })
        await request(page, 'solutions.search', { whose: 'all', order: 'recent' })
      })
      await sleep(100)
      if (logBytes() > before + 2 ** 20) rounds++
    }
    const { packs } = await imported
    if (packs[0]?.newLevels !== 100_000) throw new Error('The import failed.')
  })

  const name = 'while 100,000 levels are imported'
  report({ name: `${name}: rounds of play during the write itself`, value: rounds, atLeast: 1 })
  report({ name: `${name}: longest stall of the main thread`, value: stall, unit: 'ms', atMost: STALL_LIMIT_MS })
  for (const [action, value] of Object.entries(longest)) {
    report({ name: `${name}: ${action}, longest`, value, unit: 'ms', atMost: OPEN_LIMIT_MS })
  }

  const restarted = await running.restart()
  let lost = 0
  for (let played = 1; played < number; played++) {
    const { view } = await request(restarted.page, 'levelPlay.open', { source: { place: { pack, number: played } } })
    if (view.state.ply !== 1) lost++
  }
  const packs: { uuid: string; solvedByPlayer: number }[] = await request(restarted.page, 'packs.list')
  lost += Math.max(0, number - 1 - packs.find(({ uuid }) => uuid === pack)!.solvedByPlayer)
  report({ name: `${name}: of ${2 * (number - 1)} moves and wins, lost`, value: lost, atMost: 0 })
  await restarted.close()
}

async function pageThroughLevels(running: RunningApp): Promise<void> {
  const { app, page } = running

  async function reportPeak(name: string): Promise<void> {
    const kilobytes = await app.evaluate(
      ({ app }) => app.getAppMetrics().find(({ type }) => type === 'Tab')!.memory.peakWorkingSetSize,
    )
    report({ name: `the window's peak memory ${name}`, value: kilobytes / 1024, unit: 'MB', atMost: WINDOW_LIMIT_MB })
  }

  await openVariedPack(running)
  while (!(await page.getByRole('button', { name: `${PAGED_LEVELS}. Varied` }).count())) {
    await page.keyboard.press('PageDown')
    await sleep(200)
  }
  await reportPeak(`after paging through ${PAGED_LEVELS} levels in the library`)

  await page.keyboard.press('ControlOrMeta+Enter')
  for (let number = 1; number <= PAGED_LEVELS; number++) {
    await levelShown(page, number)
    await page.keyboard.press('n')
  }
  await reportPeak('after then opening each of them')
}

for (const measure of [playDuringImport, pageThroughLevels]) {
  const running = await launchApp()
  try {
    await resizeWindow(running, 1280, 800)
    await measure(running)
  } finally {
    await running.close()
  }
}
