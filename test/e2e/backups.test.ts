import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { databaseFile } from '../../src-main/store/data-folder'
import { openLocalStore } from '../../src-main/store/open'
import { answerOpenDialog, answerSaveDialog, clickMenuItem, launchApp, readClipboard } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { boardSettled, boardText, enterGameId, openGame } from '../support/play'
import { request } from '../support/requests'
import { corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'

async function folderWithPack(title: string, lengths: number[]) {
  const dataDir = scratchFolder()
  jsonLines(
    await runCli(['import', scratchFile('pack.sok', corridorPack(title, lengths)), '--json', '--data-dir', dataDir]),
  )
  return dataDir
}

async function solvedPacks(dataDir: string) {
  return jsonLines(await runCli(['packs', '--json', '--data-dir', dataDir])).map(({ title, solved }) => [title, solved])
}

test('two computers exchange backups, and both end with everything', async () => {
  const [desk, laptop] = [await folderWithPack('Desk', [11, 12]), await folderWithPack('Laptop', [13, 14, 15])]
  const [fromDesk, fromLaptop] = ['desk', 'laptop'].map((name) => join(scratchFolder(), `${name}.quadrille-backup`))
  await runCli(['backup', fromLaptop, '--data-dir', laptop])

  const { app, page } = await launchApp({ dataDir: desk })
  await clickMenuItem(app, 'Back up or merge')
  await answerSaveDialog(app, fromDesk)
  await page.getByRole('button', { name: 'Back up…' }).click()
  await page.getByText(`Backed up everything to ${fromDesk}`).waitFor()
  for (const [file, message] of [
    [scratchFile('letter.txt', 'Dear Sir'), 'letter.txt is not a Quadrille backup'],
    [fromLaptop, 'Added 1 pack, 3 levels and 3 solutions.'],
    [fromLaptop, 'Everything in that backup was already here.'],
  ]) {
    await answerOpenDialog(app, file)
    await page.getByRole('button', { name: 'Merge…' }).click()
    await page.getByText(message).waitFor()
  }

  expect((await runCli(['merge', fromDesk, '--data-dir', laptop])).stdout).toBe(
    'Added 1 pack, 2 levels and 2 solutions.\n',
  )
  expect(Object.fromEntries(await solvedPacks(desk))).toEqual({ Desk: 2, Laptop: 3 })
  expect(Object.fromEntries(await solvedPacks(laptop))).toEqual({ Desk: 2, Laptop: 3 })
})

/** A database with these settings, and a drawing open in the editor. */
async function databaseWith(drawing: string, settings: Record<string, unknown> = {}, dataDir = scratchFolder()) {
  const { store, close } = openLocalStore(dataDir)
  const draft = { version: 1, rows: ['#####', '#@$.#', '#####'], title: drawing, author: '', notes: '', kept: '' }
  for (const [name, value] of Object.entries({ ...settings, 'sokoban.editorDraft': draft })) {
    await store.settings.set(name, value)
  }
  close()
  return databaseFile(dataDir)
}

test('the open window shows the settings, games and drawings of a merge, made there or on the command line', async () => {
  const laptop = await launchApp()
  await openGame(laptop.page, 'Same Game')
  const board = { game: 'samegame', id: '3x2c3s2:1,1,2,3,3,2' }
  await enterGameId(laptop.page, board.id)
  const { session } = await laptop.page.locator('[data-session]').evaluate(({ dataset }) => ({ ...dataset }))
  await request(laptop.page, 'session.move', { session, moves: ['0,0'] })
  const begun = await boardText(laptop.page)
  await request(laptop.page, 'targets.want', [board])
  await expect.poll(async () => (await request(laptop.page, 'targets.record', board)).engine).toBeDefined()
  await laptop.close()

  const { app, page, dataDir } = await launchApp()
  const title = page.getByLabel('Title')
  await page.getByRole('button', { name: 'Level editor' }).click()
  await title.waitFor()
  await page.keyboard.press('Escape')
  await openGame(page, 'Same Game')
  const untouched = await boardText(page)

  await clickMenuItem(app, 'Back up or merge')
  const settings = { theme: 'dark', keys: { 'editor.draw': ['q'] } }
  await answerOpenDialog(app, await databaseWith('From the laptop', settings, laptop.dataDir))
  await page.getByRole('button', { name: 'Merge…' }).click()
  await page.getByText('Added 2 games, 1 score of the engine, 2 settings and 1 drawing.').waitFor()
  await page.keyboard.press('Escape')
  await boardSettled(page, { ply: 1 })
  expect(await boardText(page)).toBe(begun)
  expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe('dark')
  await page.keyboard.press('u')
  await boardSettled(page, { ply: 0 })
  await page.keyboard.press('u')
  await expect.poll(() => boardText(page)).toBe(untouched)

  await page.keyboard.press('ControlOrMeta+Shift+e')
  await expect.poll(() => title.inputValue()).toBe('From the laptop')
  await page.keyboard.press('q')
  await page.keyboard.press('ControlOrMeta+c')
  await expect.poll(() => readClipboard(app)).toBe('#####\n#@$.#\n## ##')

  const { stdout } = await runCli(['merge', await databaseWith('From work', { theme: 'light' }), '--data-dir', dataDir])
  expect(stdout).toContain('Added 1 drawing.')
  expect(stdout).toContain('The setting “theme” is “light” in the backup.')
  await page.getByRole('button', { name: 'Set aside (1)' }).click()
  await page.getByRole('button', { name: /^From work/ }).click()
  expect(await title.inputValue()).toBe('From work')
  await page.keyboard.press('o')
  await page.getByRole('button', { name: /^From the laptop/ }).waitFor()
})

test('the player is told when a backup replaces a damaged database', async () => {
  const dataDir = await folderWithPack('Precious', [11, 12])
  writeFileSync(databaseFile(dataDir), 'Not a database. '.repeat(500))

  const { page, close } = await launchApp({ dataDir })
  await page
    .getByRole('dialog')
    .getByText(/was damaged. The backup of .* has been restored/)
    .waitFor()
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await close()

  expect(await solvedPacks(dataDir)).toEqual([['Precious', 2]])
  expect(readFileSync(join(dataDir, 'quadrille.log'), 'utf8')).toContain('was damaged')
})
