import { expect, test } from 'vitest'
import { LESSONS } from '../../src-main/games/gripple/lessons'
import { wordsOf } from '../../src-main/games/lesson'
import { launchApp } from '../support/app'
import { boardSettled, playMoves } from '../support/play'
import { request } from '../support/requests'

test('a first visit opens a lesson, Enter leads through them all to free play, and they can be skipped', async () => {
  const { page } = await launchApp()
  const button = (name: string) => page.getByRole('button', { name }).last()
  const heading = (name: string) => page.getByRole('heading', { name, level: 1, exact: true }).waitFor()
  const open = (name: string) => page.getByRole('button', { name, exact: true }).click()

  await open('Same Game')
  await heading('Pop a group')
  await button('Go on').waitFor()
  await button('Skip to free play').click()
  await heading('Same Game')
  await button('Back').click()
  await open('Same Game')
  await heading('Same Game')
  await button('Back').click()

  await open('Gripple')
  for (const [index, { solution }] of LESSONS.entries()) {
    await page.getByText(`Lesson ${index + 1} of ${LESSONS.length}`).waitFor()
    await button('Let me try').waitFor()
    await page.keyboard.press('Escape')
    await playMoves(page, wordsOf(solution))
    await page.getByText('On par!').waitFor()
    await page.keyboard.press('Enter')
  }
  await page.getByRole('dialog').getByText('Next: Free play').waitFor()
  await button('Play on').click()
  await heading('Gripple')
  await boardSettled(page, { ply: 0 })
  expect(await request(page, 'course.stages', 'gripple')).toMatchObject([{ medals: { gold: LESSONS.length } }])
  await button('Back').click()
  await heading('Quadrille')
})
