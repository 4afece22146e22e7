import { once } from 'node:events'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { databaseFile } from '../../src-main/store/data-folder'
import { answerMessageBox, answerSaveDialog, launchApp } from '../support/app'
import { runCli } from '../support/cli'
import { boardSettled, boardText, enterGameId, openGame } from '../support/play'
import { corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'

test('Undo visibly steps into the game before, and Redo or a button leads back', async () => {
  const { page } = await launchApp()
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await openGame(page, 'Gripple')
  await enterGameId(page, 'RYBGYBGBGRGRBYYR')
  await press('ArrowRight', 'ArrowRight')
  await boardSettled(page, { ply: 2 })
  await press('n')
  await boardSettled(page, { ply: 0 })
  await press('ArrowRight', 'ArrowRight', 'ArrowRight')
  await boardSettled(page, { ply: 3 })
  const newer = await boardText(page)

  const marker = page.getByText('An earlier game')
  await press('u', 'u', 'u', 'u', 'u')
  await marker.waitFor()
  await boardSettled(page, { ply: 1 })
  await press(...Array(5).fill('ControlOrMeta+y'))
  await boardSettled(page, { ply: 3 })
  expect([await boardText(page), await marker.count()]).toEqual([newer, 0])

  await press('u', 'u', 'u', 'u')
  await page.getByRole('button', { name: 'Return to the latest' }).click()
  await marker.waitFor({ state: 'detached' })
  await boardSettled(page, { ply: 0 })
})

test('quitting with a solution that cannot be saved asks first, and can save it elsewhere', async () => {
  const { app, page, dataDir } = await launchApp({
    args: [scratchFile('a.sok', corridorPack('A', [3], { solved: false }))],
  })
  await boardSettled(page)
  const db = new Sqlite(databaseFile(dataDir))
  db.exec("CREATE TRIGGER refuse BEFORE INSERT ON solutions BEGIN SELECT RAISE(FAIL, 'no room'); END")
  db.close()
  await page.keyboard.type('ddd')
  await page.getByText('Not saved yet').waitFor()

  const closeWindow = () => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  const asked = await answerMessageBox(app, 'Keep Quadrille open')
  await closeWindow()
  await expect.poll(asked).toEqual(['A solution is not saved yet'])
  await page.getByText('Not saved yet').waitFor()

  const file = join(scratchFolder(), 'rescued.sok')
  await answerSaveDialog(app, file)
  await answerMessageBox(app, 'Save solutions elsewhere…')
  await Promise.all([once(app.process(), 'exit'), closeWindow()])
  const { levels } = JSON.parse((await runCli(['inspect', file, '--json'])).stdout)
  expect(levels).toMatchObject([{ title: 'Corridor 3', solutions: [{ lurd: 'RRR' }] }])
})
