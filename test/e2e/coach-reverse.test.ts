import { expect, test } from 'vitest'
import { launchApp } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { showHintMove } from '../support/hints'
import { sokText } from '../support/packs'
import { boardSettled } from '../support/play'
import { scratchFile } from '../support/scratch'
import { counters, typeMoves } from '../support/sokoban'

const HALL = ['########', '#@ $ . #', '#      #', '#      #', '########']

test('reverse play warns of a losing pull and takes it back, a hint counts pulls, and Solve keeps a forward solution', async () => {
  const running = await launchApp({ args: [scratchFile('hall.sok', sokText('Hall', [{ rows: HALL }]))] })
  const { page, dataDir } = running
  await boardSettled(page, { ply: 0 })
  await page.keyboard.press('Shift+r')
  await page.getByText('Pull each box back').waitFor()
  await boardSettled(page)
  await typeMoves(page, 'drrrr')

  const takeBack = page.getByRole('button', { name: 'Take it back' })
  for (const press of [() => takeBack.click(), () => page.keyboard.press('Enter')]) {
    await page.keyboard.press('Shift+ArrowDown')
    await takeBack.waitFor()
    expect(await counters(page)).toBe('6/1')
    await press()
    await boardSettled(page, { ply: 5 })
  }

  await showHintMove(page)
  await page.getByText(/Pulls to win: 2/).waitFor()
  await page.keyboard.press('Shift+h')
  await boardSettled(page, { status: 'won' })
  await running.close()
  const solutions = jsonLines(await runCli(['solutions', '--json', '--data-dir', dataDir]))
  expect(solutions).toMatchObject([{ bestMoves: { lurd: 'rRR', origin: 'solver' } }])
})
