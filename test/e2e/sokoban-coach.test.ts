import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { sokText } from '../support/packs'
import { boardSettled } from '../support/play'
import { scratchFile } from '../support/scratch'
import { counters, launchSokoban, typeMoves } from '../support/sokoban'

const HALL = ['########', '#@     #', '#  $ . #', '#      #', '########']

test('Solve plays on from here, and the solution is kept as the solver’s', async () => {
  const running = await launchApp({ args: [scratchFile('hall.sok', sokText('Hall', [{ rows: HALL }]))] })
  const { page, dataDir } = running
  await boardSettled(page, { ply: 0 })
  await typeMoves(page, 'rl')
  await boardSettled(page, { ply: 2 })
  await page.keyboard.press('Shift+h')
  await boardSettled(page, { status: 'won' })

  await running.close()
  const list = async (what: string) => jsonLines(await runCli([what, '--json', '--data-dir', dataDir]))
  expect(await list('solutions')).toMatchObject([{ bestMoves: { moves: 6, pushes: 2, origin: 'solver' } }])
  expect(await list('packs')).toMatchObject([{ solved: 1, solvedByPlayer: 0 }])
})

test('the light follows the game, and Rewind goes back to before the push that lost it', async () => {
  const { page } = await launchSokoban(HALL)
  await page.keyboard.press('l')
  await page.getByRole('button', { name: 'Winnable' }).waitFor()
  await typeMoves(page, 'drRurDldRu')
  await page.getByRole('button', { name: 'Lost' }).waitFor()
  await page.keyboard.press('Shift+l')
  await page.getByText('Went back 2 pushes, to the last winnable position.').waitFor()
  await page.getByRole('button', { name: 'Winnable' }).waitFor()
  expect(await counters(page)).toMatch(/\/1$/)
})
