import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { connectGamepad } from '../support/gamepad'
import { boardSettled, openGame, skipLessons } from '../support/play'

test('the theme, text size and sound are kept across a restart', async () => {
  const first = await launchApp()
  await first.page.getByRole('button', { name: 'Settings' }).click()
  await first.page.getByLabel('Theme').selectOption('Dark')
  await first.page.getByLabel('Play sounds').uncheck()
  await first.page.getByLabel('Text size').selectOption('150%')

  const { page } = await first.restart()
  await page.getByRole('button', { name: 'Settings' }).click()
  expect(await page.getByLabel('Play sounds').isChecked()).toBe(false)
  const look = await page.evaluate(() => {
    const { colorScheme, fontSize } = getComputedStyle(document.documentElement)
    return [colorScheme, fontSize]
  })
  expect(look).toEqual(['dark', '24px'])
})

test('a rebound key and gamepad button work, are taken from their old commands, and can be reset', async () => {
  const first = await launchApp()
  await openGame(first.page, 'Gripple')
  await first.page.keyboard.press('?')
  await first.page.getByRole('button', { name: /^Undo, key/ }).click()
  await first.page.keyboard.press('r')
  await first.page.getByRole('button', { name: 'Restart, key: none' }).waitFor()
  const firstPad = await connectGamepad(first.page)
  await first.page.getByRole('button', { name: /^Undo, gamepad/ }).click()
  await firstPad.press('L+Start')
  await first.page.getByRole('button', { name: 'Undo, gamepad: L+Start' }).waitFor()

  const { page } = await first.restart()
  await openGame(page, 'Gripple')
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'u', 'r']) await page.keyboard.press(key)
  await boardSettled(page, { ply: 2 })
  await (await connectGamepad(page)).press('L+Start')
  await boardSettled(page, { ply: 1 })
  await page.keyboard.press('?')
  await page.getByRole('button', { name: 'Reset all' }).click()
  await page.getByRole('button', { name: 'Restart, key: R' }).waitFor()
})

test('a simulated gamepad opens a game from Home, and leaves it through the menu', async () => {
  const { page } = await launchApp()
  await page.getByRole('button', { name: 'Gripple', exact: true }).waitFor()
  await skipLessons(page, 'Gripple')
  const pad = await connectGamepad(page)
  await pad.press('Down', 'Left', 'Left', 'Left', 'Right', 'Right', 'A')
  await page.getByRole('heading', { name: 'Gripple', level: 1 }).waitFor()
  await pad.press('Start')
  const home = page.getByRole('dialog').getByRole('button', { name: 'Home' })
  for (
    let presses = 0;
    presses < 8 && !(await home.evaluate((button) => button === document.activeElement));
    presses++
  ) {
    await pad.press('Down')
  }
  await pad.press('A')
  await expect.poll(() => page.title()).toBe('Quadrille')
})
