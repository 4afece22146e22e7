import { expect, it } from 'vitest'
import { clickMenuItem, readClipboard } from '../support/app'
import { counters, launchSokoban, levelShown, squarePoint, typeMoves } from '../support/sokoban'

it('a step back and the wheel undo, once they are turned on, and a move is reached by its number', async () => {
  const { app, page } = await launchSokoban(['#########', '#@  $  .#', '#########'])
  await typeMoves(page, 'rl')
  await expect.poll(() => counters(page)).toBe('2/0')

  await page.keyboard.press('ControlOrMeta+,')
  await page.getByLabel('A step back undoes').check()
  await page.getByLabel('The wheel undoes and redoes').check()
  await page.keyboard.press('Escape')
  await levelShown(page, 'Test level')

  // The first step undoes the last, and the one after the push is an ordinary move.
  await typeMoves(page, 'rrlrrl')
  await expect.poll(() => counters(page)).toBe('4/1')
  await page.mouse.move(...(await squarePoint(page, 2, 1)))
  await page.mouse.wheel(0, -120)
  await expect.poll(() => counters(page)).toBe('3/1')
  await page.mouse.wheel(0, 120)
  await expect.poll(() => counters(page)).toBe('4/1')

  await page.keyboard.press('ControlOrMeta+Shift+g')
  const field = page.getByLabel('Move, from 0 to 4')
  await field.fill('5')
  await page.keyboard.press('Enter')
  await page.getByText('This line has no such move.').waitFor()
  await field.fill('3')
  await page.keyboard.press('Enter')
  await expect.poll(() => counters(page)).toBe('3/1')

  await page.keyboard.press('j')
  await clickMenuItem(app, 'Copy the level and moves as turned')
  await expect.poll(() => readClipboard(app)).toMatch(/^###\n#@#\n.*\n\nddD$/s)
})
