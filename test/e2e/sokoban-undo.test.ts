import { expect, it } from 'vitest'
import { counters, launchSokoban, levelShown, squarePoint, typeMoves } from '../support/sokoban'

it('a step back and the wheel undo, once they are turned on', async () => {
  const { page } = await launchSokoban(['#########', '#@  $  .#', '#########'])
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
})
