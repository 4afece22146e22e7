import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { corridor, sokText } from '../support/packs'
import { boardSettled } from '../support/play'
import { request } from '../support/requests'
import { scratchFile, scratchFolder } from '../support/scratch'
import { launchSokoban, typeMoves } from '../support/sokoban'
import { OPEN_HALL } from '../support/soluble-levels'

const HALL = ['#######', '#     #', '#@$ . #', '#     #', '#######']
const STUCK = ['#####', '#$ .#', '# @ #', '#####']

const button = (scope, name: string) => scope.getByRole('button', { name, exact: true })
const strip = (page) => page.getByRole('complementary', { name: 'Solver' })

async function order(page, choices: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog')
  for (const [field, label] of Object.entries(choices))
    await dialog.getByLabel(field, { exact: true }).selectOption({ label })
  await button(dialog, 'Start').click()
}

test('a level is solved optimally and its own solution optimised, by keyboard, and the result can be watched', async () => {
  const { page } = await launchSokoban(HALL)
  await page.keyboard.press('o')
  await page.getByRole('dialog').waitFor()
  await page.keyboard.press('Enter')
  await page.getByText('This level has no solution to shorten yet.').waitFor()
  await page.keyboard.press('Escape')

  await typeMoves(page, 'RurrdLulldRR')
  await page.getByText('12 moves, 4 pushes. Saved.').waitFor()
  await page.keyboard.press('o')
  await page.getByRole('dialog').waitFor()
  await page.keyboard.press('Enter')
  await strip(page).getByText('Shortened to 2 moves, 2 pushes (from 12 moves, 4 pushes).').waitFor()
  await page.getByText('best 12').waitFor()

  await page.keyboard.press('Shift+o')
  await order(page, { 'Aim for': 'Fewest pushes' })
  await strip(page).getByText('No solution has fewer pushes.').waitFor()
  await button(strip(page), 'Watch').click()
  await page.getByText('Watching').first().waitFor()
  await boardSettled(page, { ply: 2 })
  await button(strip(page), 'Close').click()
  await strip(page).waitFor({ state: 'detached' })
})

test('a pack is solved and optimised in the background, across screens, and Cancel keeps the gain', async () => {
  const dataDir = scratchFolder()
  const levels = [{ rows: OPEN_HALL.rows, games: [OPEN_HALL.lurd] }, { rows: corridor(3) }, { rows: STUCK }]
  await runCli(['import', scratchFile('pack.sok', sokText('Depot', levels)), '--data-dir', dataDir])
  const running = await launchApp({ dataDir })
  const { page } = running
  await button(page, 'Level library').click()
  await page
    .getByRole('button', { name: /^Depot/ })
    .first()
    .click()
  await button(page, 'Solver…').click()
  await order(page)
  await strip(page).getByText('Solved: level 2. Impossible: level 3. Already solved: level 1.').waitFor()
  await page.getByRole('button', { name: /^2\. .*, solved by the solver only$/ }).waitFor()
  await button(strip(page), 'Levels').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^2 .*3 moves, 3 pushes/ })
    .click()
  await page.getByText('Depot, 2 of 3').waitFor()
  await button(page, 'Back').click()
  const packs = await request(page, 'packs.list')
  expect(packs.find(({ title }) => title === 'Depot')).toMatchObject({ solved: 2, solvedByPlayer: 0 })

  await button(page, 'Solver…').click()
  await order(page, { Task: 'Optimise', 'Time for each level': '1 hour' })
  await strip(page)
    .getByText(/Level 1 of 3: \d+ moves/)
    .waitFor()
  await page.keyboard.press('ControlOrMeta+Shift+h')
  await button(page, 'Gripple').waitFor()
  await strip(page).getByRole('progressbar', { name: 'Optimising Depot' }).waitFor()
  await button(strip(page), 'Cancel').click()
  await strip(page)
    .getByText(/Cancelled\. Shortened: level 1\. That saves \d+ moves/)
    .waitFor()

  await running.close()
  const [hall, solved] = jsonLines(await runCli(['solutions', '--json', '--data-dir', dataDir]))
  expect([hall.bestMoves.origin, solved.bestMoves.origin]).toEqual(['optimiser', 'solver'])
  expect(hall.bestMoves.moves).toBeLessThan(OPEN_HALL.lurd.length)
})
