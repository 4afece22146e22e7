import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { clickMenuItem, launchApp } from '../support/app'
import { seatTwoPeople } from '../support/atoms-board'
import { connectGamepad } from '../support/gamepad'
import { boardSettled, boardText, enterGameId, openGame } from '../support/play'
import { counters, launchSokoban, squarePoint, typeMoves } from '../support/sokoban'

const HALL = ['########', '#@     #', '#  $ . #', '#      #', '########']

const panel = (page: Page) => page.getByRole('region', { name: 'Analysis' })
const lines = (page: Page) => page.getByRole('list', { name: 'Best lines' }).getByRole('button')
const preview = (page: Page) => page.locator('[data-preview]')

test('Sokoban: every push is graded, a line is previewed and played, and branches are judged and named', async () => {
  const running = await launchSokoban(HALL)
  const { page } = running
  await page.getByRole('button', { name: 'Analysis' }).click()
  await page.getByText('Pushes judged: 4 of 4').waitFor()
  await expect.poll(() => page.locator('[data-grade="lost"]').count()).toBe(2)

  // Mirrored, the best push goes to the left of the box.
  await page.keyboard.press('Shift+j')
  const [boxX] = await squarePoint(page, 4, 2)
  await expect.poll(async () => (await page.locator('[data-grade="best"]').boundingBox()).x).toBeLessThan(boxX)
  await page.keyboard.press('Shift+j')

  await lines(page).first().hover()
  await preview(page).waitFor()
  expect(await page.locator('[data-grade]').count()).toBe(0)
  await typeMoves(page, 'r')
  await preview(page).waitFor({ state: 'detached' })
  expect(await counters(page)).toBe('0/0')
  await lines(page).first().click()
  await boardSettled(page, { ply: 3 })
  await lines(page).first().getByText('Pushes to win: 1.').waitFor()

  await typeMoves(page, 'urd')
  await page.keyboard.press('ControlOrMeta+b')
  const branches = page.getByRole('region', { name: 'Branches' }).getByRole('listitem')
  await branches.nth(0).getByText('Won.').waitFor()
  await branches.nth(1).getByText('Not judged.').waitFor()
  await branches.nth(1).locator('canvas').waitFor()
  await page.getByRole('button', { name: 'Judge the branches' }).click()
  await branches.nth(1).getByText('Cannot be won.').waitFor()

  await page.getByRole('button', { name: 'Name line 2' }).click()
  await page.keyboard.type('Down <b>here')
  await page.keyboard.press('Enter')
  await branches.nth(1).getByText('Down <b>here').waitFor()
  await page.getByRole('button', { name: 'Name line 2' }).click()
  await page.keyboard.type('Dropped')
  await page.keyboard.press('Escape')
  await typeMoves(page, 'l')
  await branches.nth(1).getByText('Line 2: 7 moves').waitFor()
  await branches.nth(1).getByText('Down <b>here').waitFor()

  await page.keyboard.press('Shift+r')
  await page.getByRole('group', { name: 'Pulls' }).waitFor()
  await page.keyboard.press('e')
  await lines(page).first().click()
  await expect.poll(() => counters(page)).toMatch(/\/1$/)
})

test('by keyboard and gamepad, a line is previewed and played; New closes the board; two people must allow it', async () => {
  const { app, page } = await launchApp()
  await openGame(page, 'Gripple')
  await enterGameId(page, 'd2#board')
  await boardSettled(page, { ply: 0 })
  const start = await boardText(page)
  await page.keyboard.press('e')
  await page.getByText('Turns judged: 10 of 10').waitFor()
  expect(await page.locator('[data-grade]').count()).toBe(10)

  await page.keyboard.press('Shift+e')
  await page.keyboard.press('ArrowDown')
  await preview(page).waitFor()
  await page.keyboard.press('Escape')
  await preview(page).waitFor({ state: 'detached' })
  expect(await page.locator('[data-mark]').count()).toBe(0)
  expect(await boardText(page)).toBe(start)
  await page.keyboard.press('Shift+e')
  await page.keyboard.press('Enter')
  await boardSettled(page, { ply: 1 })
  await lines(page).first().getByText('Turns to win: 1.').waitFor()

  const pad = await connectGamepad(page)
  await pad.press('R+Start')
  await preview(page).waitFor()
  await pad.press('X')
  await boardSettled(page, { status: 'won' })

  await clickMenuItem(app, 'Reshuffle')
  await panel(page).waitFor({ state: 'detached' })
  expect(await page.locator('[data-grade]').count()).toBe(0)

  await page.keyboard.press('ControlOrMeta+Shift+h')
  await openGame(page, 'Exploding Atoms')
  await seatTwoPeople(page)
  await page.keyboard.press('Enter')
  await page.keyboard.press('e')
  expect(await panel(page).count()).toBe(0)
  await clickMenuItem(app, 'Allow')
  await clickMenuItem(app, 'Analysis board')
  await lines(page)
    .first()
    .getByText(/^Player 1 has about a \d+% chance/)
    .waitFor()
  await clickMenuItem(app, 'Allow')
  await panel(page).waitFor({ state: 'detached' })
})
