import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readPack } from '../../src-main/games/sokoban/formats/pack'
import { runCli } from '../support/cli'
import { boardSettled } from '../support/play'
import { scratchFile } from '../support/scratch'
import { SHIPPED_FILES, shippedPack } from '../support/shipped-packs'
import { launchSokoban, typeMoves } from '../support/sokoban'

const HALL = ['#######', '#     #', '#@$ . #', '#     #', '#######']

test('a pasted level gets its par in the background, and trying again earns a better medal', async () => {
  const { page } = await launchSokoban(HALL)
  await page.getByRole('group', { name: 'Moves' }).getByText('par 2').waitFor()
  await typeMoves(page, 'udRR')
  await page.getByRole('img', { name: 'Silver medal' }).waitFor()
  await page.getByText('Par is 2 moves, 2 pushes (proven). For gold, get down to 2 moves.').waitFor()
  await page.getByRole('button', { name: 'Retry' }).click()
  await boardSettled(page, { ply: 0 })
  await typeMoves(page, 'RR')
  await page.getByRole('img', { name: 'Gold medal' }).waitFor()
})

test('export --built-in writes every shipped level with its par solutions', async () => {
  const file = scratchFile('built-in.sok', '')
  await runCli(['export', file, '--built-in'])
  const contents = ({ title, rows, solutions }) => ({ title, rows, solutions })
  const shipped = SHIPPED_FILES.flatMap((name) => shippedPack(name).levels)
  expect(readPack(readFileSync(file)).levels.map(contents)).toEqual(shipped.map(contents))
})
