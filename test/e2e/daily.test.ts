import { expect, test } from 'vitest'
import { addDays, localDay } from '@shared/days'
import { formatDay } from '@shared/daily'
import { clickMenuItem, launchApp } from '../support/app'
import { clickAtom } from '../support/atoms-board'
import { boardSettled, playMoves } from '../support/play'
import { request } from '../support/requests'

test('a daily board is won, shown in the calendar and shared, and a forced win is played out', async () => {
  const { app, page, close } = await launchApp()
  const button = (name: string) => page.getByRole('button', { name }).last()
  const today = localDay()
  const { puzzle } = await request(page, 'puzzles.open', { key: `daily:gripple:${today}` })
  await clickMenuItem(app, 'Daily boards')
  await button('Play Gripple').click()
  await boardSettled(page)
  await playMoves(page, puzzle.solution)
  await page.getByText('On par!').waitFor()
  await button('Copy result').click()
  await page.getByText('Result copied').waitFor()
  expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toBe(`Quadrille ${today} · Gripple 🥇 on par`)
  await button('Calendar').click()
  await button(`${formatDay(today)}: Gold`).waitFor()
  expect(
    await page.getByRole('button', { name: formatDay(addDays(today, 1)), exact: true, disabled: false }).count(),
  ).toBe(0)

  const duel = (await request(page, 'puzzles.open', { key: `daily:atoms:${today}` })).puzzle
  await button('Play Exploding Atoms').click()
  await page.getByText('whatever the computer does').waitFor()
  for (const [ply, move] of duel.solution.entries()) {
    if (ply % 2 === 1) continue
    await boardSettled(page, { ply })
    await clickAtom(page, move, { side: parseInt(duel.id) })
  }
  await page.getByText('On par!').waitFor()
  await close()
})
