import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { ElectronApplication } from 'playwright-core'
import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { CLI, jsonLines, runCli, runProgram } from '../support/cli'
import { boardSettled, boardText } from '../support/play'
import { corridor, corridorPack } from '../support/sample-data'
import { scratchFile } from '../support/scratch'

const packFile = () => scratchFile('long way.sok', corridorPack('Long way', [6], { solved: false }))

function inPage(app: ElectronApplication, script: string) {
  return app.evaluate(
    ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
    script,
  )
}

test('opening a file hands it to the running window', async () => {
  const { app, page, dataDir } = await launchApp()
  const second = await runProgram(process.execPath, [CLI, 'long way.sok', '--data-dir', dataDir], {
    cwd: dirname(packFile()),
  })
  expect(second.code).toBe(0)
  await boardSettled(page)
  expect(await boardText(page)).toContain(corridor(6).rows[1])
  expect(app.windows()).toHaveLength(1)
  expect(await page.title()).toContain('Quadrille')
})

test('the window returns to its place', async () => {
  const place = { x: 60, y: 70, width: 820, height: 610 }
  const placeOf = (app: ElectronApplication) =>
    app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
  const first = await launchApp()
  await first.app.evaluate(({ BrowserWindow }, place) => BrowserWindow.getAllWindows()[0].setBounds(place), place)
  await expect.poll(() => placeOf(first.app)).toEqual(place)
  const second = await first.restart()
  await expect.poll(() => placeOf(second.app)).toEqual(place)
})

test('a crashed page is reported and comes back with the game as it was', async () => {
  const { app, page, dataDir } = await launchApp({ args: [packFile()] })
  await boardSettled(page)
  await page.keyboard.type('ddd')
  await boardSettled(page, { ply: 3 })

  await app.evaluate(({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)))
  })

  // Playwright gives up on a page that has crashed, so this one is asked through the main process.
  await expect.poll(() => inPage(app, "document.querySelector('dialog')?.textContent")).toContain('The window crashed')
  await expect.poll(() => inPage(app, "document.querySelector('[data-session]')?.dataset.ply")).toBe('3')
  expect(readFileSync(join(dataDir, 'quadrille.log'), 'utf8')).toContain('The window crashed')
})

test('titles that look like markup, SQL, paths or level rows stay text', async () => {
  const titles = [
    '<img src=x onerror=alert(1)><b>Bold',
    "'); DROP TABLE levels; --",
    '../../up\\and\\out',
    '#@$.#',
    '%_',
  ]
  const attribute = (text: string) => text.replaceAll('<', '&lt;')
  const levels = titles.map(
    (title, index) => `<Level Id="${attribute(title)}"><L>${corridor(index + 2).rows.join('</L><L>')}</L></Level>`,
  )
  const pack = `<SokobanLevels><Title>${attribute(titles[0])}</Title><LevelCollection>${levels.join('')}</LevelCollection></SokobanLevels>`
  const { page, dataDir } = await launchApp({ args: [scratchFile('odd.slc', pack)] })

  for (const title of titles) {
    await page.getByRole('heading').getByText(title).waitFor()
    await boardSettled(page)
    expect(await page.locator('img[src=x], h1 b').count()).toBe(0)
    if (title !== titles.at(-1)) await page.keyboard.press('n')
  }

  const exported = scratchFile('exported.sok', '')
  await runCli(['export', exported, '--pack', titles[0], '--data-dir', dataDir])
  const [readBack] = jsonLines(await runCli(['inspect', exported, '--json']))
  expect([readBack.title, ...readBack.levels.map(({ title }) => title)]).toEqual([titles[0], ...titles])
})
