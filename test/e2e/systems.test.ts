// What the app does for the sake of one system or one kind of device, as far as it can be tried on any.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { databaseFile } from '../../src-main/store/data-folder'
import { launchApp } from '../support/app'
import { CLI, jsonLines, runProgram } from '../support/cli'
import { connectGamepad } from '../support/gamepad'
import { boardSettled } from '../support/play'
import { request } from '../support/requests'
import { corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'

const launchOnLevel = () => launchApp({ args: [scratchFile('a.sok', corridorPack('A', [9], { solved: false }))] })

test('the self-test passes, and leaves nothing behind, not even in the data folder', async () => {
  const [temporary, dataDir] = [scratchFolder(), scratchFolder()]
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary }
  const checks = jsonLines(
    await runProgram(process.execPath, [CLI, 'self-test', '--json', '--data-dir', dataDir], { env }),
  )
  expect(checks.map(({ passed }) => passed)).toEqual(Array(9).fill(true))
  expect([readdirSync(dataDir), readdirSync(temporary).filter((name) => name.startsWith('quadrille'))]).toEqual([
    [],
    [],
  ])
})

test.skipIf(process.platform === 'win32')('a self-test that is stopped early fails', async () => {
  const child = spawn(process.execPath, [CLI, 'self-test'], { stdio: ['ignore', 'pipe', 'ignore'] })
  const report = text(child.stdout.once('data', () => child.kill()))
  expect(await once(child, 'exit')).toEqual([1, null])
  expect(await report).toMatch(/^FAILED /m)
})

test('Windows’ shutdown is held up only while work is unsaved, and the store is closed at its end', async () => {
  const first = await launchOnLevel()
  await boardSettled(first.page)
  const isHeldUp = () =>
    first.app.evaluate(({ BrowserWindow }) => {
      let held = false
      BrowserWindow.getAllWindows()[0].emit('query-session-end', { preventDefault: () => (held = true) })
      return held
    })
  const other = new Sqlite(databaseFile(first.dataDir)).exec('BEGIN IMMEDIATE')
  await request(first.page, 'app.saveSetting', { name: 'volume', value: 0.3 })
  const exited = once(first.app.process(), 'exit')
  expect(await isHeldUp()).toBe(true)
  other.close()
  await exited

  const { app, page, dataDir } = await launchApp({ dataDir: first.dataDir })
  expect((await request(page, 'app.startUp')).settings.volume).toBe(0.3)
  await Promise.all([
    once(app.process(), 'exit'),
    app.evaluate(({ BrowserWindow }) => void BrowserWindow.getAllWindows()[0].emit('session-end')),
  ])
  expect(readdirSync(dataDir)).not.toContain('quadrille.db-wal')
  expect(readdirSync(join(dataDir, 'window'))).toContain('place.json')
})

test('a gamepad with a mapping of its own does nothing until it is taught', async () => {
  const { page } = await launchOnLevel()
  await boardSettled(page)
  const pad = await connectGamepad(page, { mapping: '' })
  const dialog = page.getByRole('dialog', { name: 'Teach your gamepad' })
  await pad.press('Right')
  await dialog.waitFor()
  await page.keyboard.press('Escape')
  await pad.press('Right')
  await boardSettled(page, { ply: 0 })
  expect(await dialog.count(), 'it is offered once').toBe(0)

  await page.keyboard.press('?')
  await page.getByRole('button', { name: 'Teach this gamepad…' }).click()
  // The names are those that a standard pad has at these places. The last four are skipped.
  for (const [index, place] of ['A', 'B', 'X', 'Y', 'Up', 'Down', 'Left', 'Right'].entries()) {
    await dialog.getByText(`Button ${index + 1} of 12`).waitFor()
    await pad.pressSlowly(place)
  }
  await dialog.getByText('Press L,').waitFor()
  await pad.pressSlowly('A')
  await dialog.getByText('That one is already Up.').waitFor()
  for (let left = 4; left > 0; left--) await dialog.getByRole('button', { name: 'Skip' }).click()
  await page.getByText('Your gamepad is ready.').waitFor()
  await page.getByRole('button', { name: 'Done' }).click()

  await pad.press('Y', 'Y')
  await boardSettled(page, { ply: 2 })
  await pad.press('Up')
  await boardSettled(page, { ply: 1 })
  expect(Object.keys((await request(page, 'app.startUp')).settings.padLayouts)).toHaveLength(1)
})
