import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { answerSaveDialog, clickMenuItem, readClipboard } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { sokText } from '../support/packs'
import { boardSettled } from '../support/play'
import { scratchFile, scratchFolder } from '../support/scratch'
import { launchSokoban, typeMoves } from '../support/sokoban'

const HALL = ['########', '#      #', '#@$ .  #', '#      #', '# $ .  #', '#      #', '########']
/** It wastes two moves on each box. */
const WASTEFUL = 'RlrRllddRlrR'

test('a range marked by keys and mouse is copied and optimised alone, and the gain is exported once', async () => {
  const { app, page } = await launchSokoban(HALL)
  await clickMenuItem(app, 'Show more measures')
  await typeMoves(page, WASTEFUL)
  await page.getByText('Saved.').waitFor()
  await page.getByText(/^Box lines\s*4$/).waitFor()

  for (const key of [',', ',', ',', ',', '[']) await page.keyboard.press(key)
  await page.getByRole('group', { name: 'Marked range' }).getByText('Moves 9–12').waitFor()
  const handle = (await page.getByRole('slider', { name: 'Start of the range' }).boundingBox())!
  const placeOf = (ply: number) =>
    [handle.x + 8 + ((handle.width - 16) * ply) / 12, handle.y + handle.height / 2] as const
  await page.mouse.move(...placeOf(8))
  await page.mouse.down()
  await page.mouse.move(...placeOf(6))
  await page.mouse.up()
  await boardSettled(page, { ply: 6 })
  await page.getByRole('button', { name: 'Copy', exact: true }).click()
  await expect.poll(() => readClipboard(app)).toBe('ddRlrR')

  await page.keyboard.press('o')
  await page.getByText('changes only pushes 3–4').waitFor()
  await page.keyboard.press('Enter')
  await page.getByText('Shortened to 10 moves, 4 pushes (from 12 moves, 4 pushes).').waitFor()
  await typeMoves(page, 'u')
  await page.getByRole('group', { name: 'Marked range' }).waitFor({ state: 'detached' })

  const file = join(scratchFolder(), 'improved.sok')
  const exportTo = async (path?: string) => {
    await answerSaveDialog(app, path)
    await page.getByRole('button', { name: 'Export improved' }).click()
  }
  await clickMenuItem(app, 'Solutions')
  await page.getByText('3 box lines').waitFor()
  await exportTo(undefined)
  await exportTo(file)
  await page.getByText('Wrote 1 solution of 1 level').waitFor()
  expect(readFileSync(file, 'utf8')).toContain('\nSolution 10/4/3/2/3/6\nRlrRllddRR\n')
  await exportTo(file)
  await page.getByText('None of these solutions has improved').waitFor()
})

test('the command line steers the optimiser, and exports improvements once', async () => {
  const dataDir = scratchFolder()
  const run = (...args: string[]) => runCli([...args, '--json', '--data-dir', dataDir])
  const pack = scratchFile('pack.sok', sokText('Depot', [{ rows: HALL, games: [WASTEFUL, 'udududRRllddRR'] }]))
  const optimize = (flags: string) => run('optimize', pack, '--seconds', '600', ...flags.split(' '))
  expect(jsonLines(await optimize('--range 1-2 --threads 2'))).toMatchObject([{ lurd: 'RRllddRlrR', proven: false }])
  expect(jsonLines(await optimize('--for box-lines --solutions all'))).toMatchObject([
    { moves: 8, boxLines: 2, proven: true, before: { moves: 14 } },
  ])
  expect(await optimize('--range 3-2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('one range of pushes'),
  })

  await run('import', pack, '--mine')
  const [first, second] = ['first.sok', 'second.sok'].map((name) => join(dataDir, name))
  expect(jsonLines(await run('export', first, '--improved'))).toEqual([{ file: first, levels: 1, solutions: 2 }])
  expect(jsonLines(await run('export', second, '--improved'))).toEqual([{ file: null, levels: 0, solutions: 0 }])
  expect(existsSync(second)).toBe(false)
})
