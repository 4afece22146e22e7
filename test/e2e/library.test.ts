import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  answerOpenDialog,
  answerSaveDialog,
  clickMenuItem,
  launchApp,
  readClipboard,
  writeClipboard,
} from '../support/app'
import { runCli } from '../support/cli'
import { connectGamepad } from '../support/gamepad'
import { corridor, sokText } from '../support/packs'
import { boardSettled, openGame } from '../support/play'
import { scratchFile, scratchFolder } from '../support/scratch'

const HOSTILE = `<img src=x onerror="alert(1)">'); DROP TABLE packs;--`
const BROKEN = ['####', '#@$#', '####']

const button = (page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const focusedName = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'))
const labelsIn = (scope, name: RegExp) =>
  scope.getByRole('button', { name }).evaluateAll((buttons) => buttons.map((button) => button.ariaLabel))
const tiles = (page) => labelsIn(page.getByRole('group', { name: 'Levels' }), /solved$|medal$|played$/)
const corridors = (count: number) => Array.from({ length: count }, (_, index) => ({ rows: corridor(index + 1) }))

/** Starts the app with these packs already imported. */
async function launchWith(packs: string[], ...flags: string[]) {
  const dataDir = scratchFolder()
  await runCli(['import', ...packs.map((text) => scratchFile('pack.sok', text)), ...flags, '--data-dir', dataDir])
  return launchApp({ dataDir })
}

test('a file given at the start opens ready for keys, asking nothing', async () => {
  const { page } = await launchApp({ args: [scratchFile('new.sok', sokText('New', corridors(1)))] })
  await boardSettled(page, { ply: 0 })
  expect(await page.title()).toContain('New 1')
  await page.keyboard.press('ArrowRight')
  await boardSettled(page, { status: 'won' })
})

test('one summary lists every fault, and asks once whose the solutions are', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'a.sok'), sokText('Mixed', [{ rows: corridor(1), games: ['R'] }, { rows: BROKEN }]))
  writeFileSync(join(folder, 'b.zip'), 'PK\x03\x04')
  writeFileSync(join(folder, 'c.sok'), sokText('Other', [{ rows: corridor(2), games: ['RR'] }]))
  const { app, page } = await launchApp()
  await answerOpenDialog(app, folder)
  await clickMenuItem(app, 'Import a folder')
  const summary = await page.getByRole('dialog', { name: 'Import finished' }).innerText()
  expect(summary).toMatch(/b\.zip\s+The zip archive is damaged/)
  expect(summary).toContain('Line 14: Level 2, "Mixed 2", cannot be played. The room has 1 box but 0 goals.')
  expect(summary).toContain('Are the 2 solutions your own?')
  await button(page, 'Yes, mine').click()
  await expect.poll(() => tiles(page)).toEqual(['1. Mixed 1, solved, gold medal', '2. Mixed 2, cannot be played'])
  await button(page, 'Other, 1 of 1 solved').waitFor()
})

test('a file dropped on a game is imported, and so is pasted text, which can be removed again', async () => {
  const { app, page } = await launchApp()
  await openGame(page, 'Sokoban')
  const session = await page.context().newCDPSession(page)
  const data = {
    items: [],
    files: [scratchFile('dropped.sok', sokText('Dropped', corridors(1)))],
    dragOperationsMask: 1,
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
    if (type === 'dragOver') await page.getByText('Drop to import').waitFor()
  }
  await expect.poll(() => tiles(page)).toEqual(['1. Dropped 1, unsolved'])

  await writeClipboard(
    app,
    `> From a forum\n${corridor(5)
      .map((row) => `> ${row}`)
      .join('\n')}`,
  )
  await page.keyboard.press('ControlOrMeta+v')
  await expect.poll(() => tiles(page)).toEqual(['1. From a forum, unsolved'])

  await button(page, '1. From a forum, unsolved').hover()
  await button(page, 'Details and solutions').click()
  await button(page, 'Remove…').click()
  await button(page, 'Remove').click()
  await page.getByText('No levels here yet').waitFor()
})

test('the library searches, filters, shows duplicates, and renames, reorders and removes packs', async () => {
  const mirrored = corridor(12).map((row) => [...row].reverse().join(''))
  const { page } = await launchWith(
    [
      sokText('Alpha', [{ rows: corridor(1), title: HOSTILE, games: ['R'] }, { rows: corridor(12) }]),
      `Author: Zoë\n${sokText('Beta', [{ rows: mirrored }])}`,
    ],
    '--mine',
  )
  await button(page, 'Level library').click()
  await page.getByRole('searchbox').fill('zoe')
  await expect.poll(() => tiles(page)).toEqual(['Beta 1. Beta 1, unsolved'])
  await page.keyboard.press('Escape')
  await button(page, 'Duplicates').click()
  await expect.poll(() => tiles(page)).toEqual(['Alpha 2. Alpha 2, unsolved', 'Beta 1. Beta 1, unsolved'])
  await button(page, 'Duplicates').click()
  await page.getByLabel('Progress').selectOption('Solved')
  await expect.poll(() => tiles(page)).toEqual([`Alpha 1. ${HOSTILE}, solved, gold medal`])
  await page.getByText(HOSTILE).waitFor()
  expect(await page.locator('img').count()).toBe(0)

  await button(page, /^Beta, /).click()
  await button(page, 'Move the pack up').click()
  await button(page, 'Rename the pack…').click()
  await page.keyboard.type('Gamma\n')
  const packs = () => labelsIn(page.getByRole('navigation', { name: 'Packs' }), /^(Alpha|Beta|Gamma)/)
  await expect.poll(packs).toEqual(['Gamma, 0 of 1 solved', 'Alpha, 1 of 2 solved'])

  await button(page, /^Alpha, /).click()
  await button(page, 'Remove the pack…').click()
  await button(page, 'Remove').click()
  await expect.poll(packs).toEqual(['Gamma, 0 of 1 solved'])
  await button(page, 'Solutions').click()
  await page.getByText('Alpha (removed)').waitFor()
  await button(page, 'Replay').click()
  await boardSettled(page, { ply: 1, status: 'won' })
})

test('the keys and a simulated gamepad choose a pack and a level', async () => {
  const { page } = await launchWith([sokText('Long', corridors(200))])
  await button(page, 'Level library').click()
  await expect.poll(() => focusedName(page)).toMatch(/^1\. /)
  const pad = await connectGamepad(page)
  await pad.press('R+Up')
  await expect.poll(() => focusedName(page)).toBe('1. Long 1, unsolved')
  await page.keyboard.press('End')
  await expect.poll(() => focusedName(page)).toBe('200. Long 200, unsolved')
  await page.keyboard.press('Home')
  await expect.poll(() => focusedName(page)).toBe('1. Long 1, unsolved')
  await pad.press('Right', 'A')
  await boardSettled(page, { ply: 0 })
  expect(await page.title()).toContain('Long 2')
})

test('solutions are revealed, copied, pasted and exported', async () => {
  const { app, page } = await launchWith([sokText('Pack', [{ rows: corridor(4), games: ['RlrRRR'] }])])
  await button(page, 'Solutions').click()
  await page.getByText('No solutions yet').waitFor()
  await page.getByLabel('Whose solutions').selectOption('Other people’s')
  await button(page, 'Copy LuRd').click()
  await expect.poll(() => readClipboard(app)).toBe('RlrRRR')

  await button(page, 'Paste a solution…').click()
  await page.getByLabel('Moves in LuRd').fill('rr')
  await button(page, 'Check and keep').click()
  await page.getByText('they do not solve the level').waitFor()
  await page.getByLabel('Moves in LuRd').fill('4r')
  await button(page, 'Check and keep').click()
  await page.getByText('Kept: 4 moves, 4 pushes.').waitFor()

  const file = join(scratchFolder(), 'out.sok')
  await answerSaveDialog(app, file)
  await button(page, 'Export pack').click()
  await page.getByText('Exported to').waitFor()
  expect(readFileSync(file, 'utf8')).toMatch(/\nSolution 4\/4\/1\/1\/1\/1\nRRRR\n[^]*\nRlrRRR\n/)
})

test('a shorter copy removes levels only on a yes, and a wrong encoding is corrected in About this pack', async () => {
  const pack = (count: number) => Buffer.from(sokText('Caf\xe9', corridors(count)), 'latin1')
  const dataDir = scratchFolder()
  await runCli(['import', scratchFile('pack.sok', pack(3)), '--encoding', 'windows-1251', '--data-dir', dataDir])
  const { app, page } = await launchApp({ dataDir })
  await clickMenuItem(app, 'Level library')
  await button(page, 'Cafй, 0 of 3 solved').click()
  await page.keyboard.press('Shift+I')
  await page.getByLabel('Text encoding').selectOption('utf-16')
  await page.getByText('the pack was left as it is').waitFor()
  await page.getByLabel('Text encoding').selectOption('windows-1252')
  await page.getByRole('dialog', { name: 'Café' }).waitFor()
  await button(page, 'Done').click()
  const titles = [1, 2, 3].map((number) => `${number}. Café ${number}, unsolved`)
  await expect.poll(() => tiles(page)).toEqual(titles)

  await answerOpenDialog(app, scratchFile('short.sok', sokText('Café', corridors(2))))
  await clickMenuItem(app, 'Import level files')
  await page.getByText('Kept 1 level that this file lacks.').waitFor()
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  await expect.poll(() => tiles(page)).toEqual(titles)
  await clickMenuItem(app, 'Import level files')
  await button(page, 'Remove 1 level').dblclick()
  await page.getByText('Removed 1 level that this file lacks.').waitFor()
  await button(page, 'Continue').click()
  await expect.poll(() => tiles(page)).toEqual(titles.slice(0, 2))
})
