import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { positionKey } from '../../src-main/jobs/tasks/position-key'
import { openLocalStore } from '../../src-main/store/open'
import { clickMenuItem, launchApp } from '../support/app'
import { clickAtom } from '../support/atoms-board'
import { HALL, MISTAKES } from '../support/mistakes'
import { boardSettled, boardText, openGame } from '../support/play'
import { request } from '../support/requests'
import { pointOfTile } from '../support/samegame-board'
import { scratchFolder } from '../support/scratch'
import { counters, dragSquare, launchSokoban, pasteLevel, typeMoves } from '../support/sokoban'

const press = (page: Page, name: string) => page.getByRole('button', { name }).last().click()

async function positionShown(page: Page, place: string): Promise<void> {
  await page.getByRole('group', { name: 'Position' }).getByText(place).waitFor()
  await boardSettled(page)
}

test('a reviewed mistake joins the queue, and each game is practised on its own board', async () => {
  const dataDir = scratchFolder()
  const { store, close } = openLocalStore(dataDir)
  const schedule = { streak: 0, dueAt: 1 }
  for (const { position, ...finding } of [MISTAKES.samegame, MISTAKES.atoms, MISTAKES.gripple]) {
    await store.exercises.add([{ key: positionKey(position), position, finding, schedule }])
  }
  close()
  const running = await launchApp({ dataDir })
  const { app, page } = running
  await openGame(page, 'Sokoban')
  await pasteLevel(running, HALL)
  await typeMoves(page, 'rrD')
  await boardSettled(page, { ply: 3 })
  const game = await boardText(page)
  await page.keyboard.press('v')
  await expect.poll(async () => (await request(page, 'practice.overview')).due, { timeout: 20_000 }).toHaveLength(4)
  await clickMenuItem(app, 'Home')
  await press(page, 'Practice: 4 due')

  await positionShown(page, '1 of 4')
  await page.getByText('the marked move lost the game').waitFor()
  const removeTiles = async (move: string) =>
    page.mouse.dblclick(...(await pointOfTile(page, move, { width: 5, height: 2 })))
  await removeTiles('0,1')
  await page.getByText('Not this one.').waitFor()
  await press(page, 'Try again')
  await press(page, 'Show me')
  await page.getByText('Now make it yourself.').waitFor()
  await removeTiles('2,1')
  await page.getByText('This one comes back soon').waitFor()
  await press(page, 'Next position')

  await positionShown(page, '2 of 4')
  await page.getByRole('group', { name: 'Ada' }).getByRole('img', { name: 'to move' }).waitFor()
  await clickAtom(page, '0,0', { side: 3 })
  await page.getByText('You will see this one again in 1 day.').waitFor()
  await press(page, 'Next position')

  await positionShown(page, '3 of 4')
  await page.keyboard.press('n')

  await positionShown(page, '4 of 4')
  await typeMoves(page, 'drU')
  await page.keyboard.press('r')
  await page.getByText('Find one that can still win.').waitFor()
  await typeMoves(page, 'ldRRR')
  await page.getByText('Right!').waitFor()
  expect(await boardText(page)).toContain('#  @$. #')
  await page.keyboard.press('Enter')

  await page.getByText('You got 2 of 3 right at the first try. 3 positions will come back, the first in 10').waitFor()
  await press(page, 'Practise the one that is left')
  await positionShown(page, '1 of 1')
  await press(page, 'Remove')
  await press(page, 'Done')
  await page.getByRole('button', { name: 'Practice', exact: true }).waitFor()
  expect(await request(page, 'scores.groups')).toEqual([])
  await openGame(page, 'Sokoban')
  expect(await boardText(page)).toBe(game)
})

test('the stuck boxes can be tried alone, and the game comes back as it was', async () => {
  const { page } = await launchSokoban(['########', '#@ $ . #', '#      #', '#  $ . #', '#      #', '########'])
  await typeMoves(page, 'drrD')
  await boardSettled(page, { ply: 4 })
  const game = await boardText(page)
  await page.keyboard.press('h')
  await press(page, 'Try just this box')
  await page.getByRole('heading', { name: 'Just this box' }).waitFor()
  await typeMoves(page, 'ldR')
  await page.keyboard.press('n')
  await dragSquare(page, [4, 4], [6, 4])
  await expect.poll(() => boardText(page)).toBe('########\n#    . #\n#      #\n#    . #\n#    @$#\n########')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Try just this box' }).waitFor()
  expect([await boardText(page), await counters(page), await page.title()]).toEqual([
    game,
    '4/1',
    expect.stringContaining('Test level'),
  ])
  await page.keyboard.press('Shift+x')
  await press(page, 'Back to my game')
  await page.keyboard.press('u')
  await expect.poll(() => counters(page)).toBe('3/0')
})
