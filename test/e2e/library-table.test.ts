import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { boardSettled, openGame } from '../support/play'
import { scratchFolder } from '../support/scratch'
import { levelShown, typeMoves } from '../support/sokoban'

const column = (page, index: number) =>
  page.locator(`[role=row]:has([aria-pressed]) > :nth-child(${index})`).allInnerTexts()
const focusedName = (page) => page.evaluate(() => document.activeElement.getAttribute('aria-label'))

test('marks made in play are found in the table, which sorts by keyboard and is remembered with the groups', async () => {
  const dataDir = scratchFolder()
  const first = await launchApp({ dataDir })
  let { page } = first
  await openGame(page, 'Sokoban')
  await typeMoves(page, 'r')
  await boardSettled(page, { status: 'won' })
  await page.getByRole('img', { name: 'Gold medal' }).waitFor()
  await page.keyboard.press('Shift+C')
  await page.getByText('You have managed about 1.').waitFor()
  await page.keyboard.press('ControlOrMeta+l')
  await page.getByRole('button', { name: /^1\. One Push/ }).click()
  await levelShown(page, 'One Push')
  await page.keyboard.press('ControlOrMeta+d')
  await page.keyboard.press('Shift+Digit3')
  await page.getByRole('textbox', { name: 'Tags' }).fill('Tiny, show Ann')
  await page.keyboard.press('Enter')
  await page.getByRole('dialog').waitFor({ state: 'detached' })

  await page.keyboard.press('c')
  await expect.poll(() => focusedName(page)).toMatch(/^1\. One Push/)
  await page.keyboard.press('t')
  await page.getByRole('rowheader', { name: /^1 of \d+ solved/ }).waitFor()
  await expect.poll(() => focusedName(page)).toMatch(/^1\. One Push/)
  await page.keyboard.press('ArrowDown')
  expect(await focusedName(page)).toMatch(/^2\. /)
  await page.keyboard.press('g')
  await page.getByRole('textbox', { name: 'Group' }).fill('Lessons')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: /^Lessons/, expanded: true }).click()
  for (let press = 0; press < 2; press++) await page.getByRole('button', { name: 'Difficulty' }).press('Enter')
  await page.locator('[aria-sort=descending]').waitFor()
  await first.close()

  ;({ page } = await launchApp({ dataDir }))
  await page.getByRole('button', { name: 'Sokoban', exact: true }).waitFor()
  await page.keyboard.press('ControlOrMeta+l')
  await page.getByRole('button', { name: /^Lessons/, expanded: false }).waitFor()
  await expect.poll(async () => (await column(page, 6)).filter(Boolean).length).toBeGreaterThan(3)
  const difficulties = (await column(page, 6)).filter(Boolean).map(Number)
  expect(difficulties).toEqual(difficulties.toSorted((one, other) => other - one))
  expect(difficulties[0]).toBeGreaterThan(difficulties.at(-1))
  await page.getByRole('searchbox').fill('favourite #tiny')
  await expect.poll(() => column(page, 2)).toEqual(['1'])
})
