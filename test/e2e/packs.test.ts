import { expect, test } from 'vitest'
import { corridor, sokText } from '../support/packs'
import { request } from '../support/requests'
import { launchSokoban, levelShown, squareColour, typeMoves } from '../support/sokoban'

test('Next skips solved levels, and the last win of a pack is an occasion that leads to the next', async () => {
  const { page } = await launchSokoban()
  const levels = [2, 3, 4].map((pushes) => ({ title: `Corridor ${pushes}`, rows: corridor(pushes) }))
  await request(page, 'imports.start', { text: sokText('Corridors', levels) })
  const solved = { rows: corridor(3), title: '', packTitle: '', number: 0, text: 'RRR', mine: true }
  await request(page, 'solutions.addPasted', solved)
  const pack = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}, `) })
  const play = async (name: string, firstLevel: string) => {
    await page.keyboard.press('ControlOrMeta+l')
    await pack(name).click()
    await page.getByRole('button', { name: 'Play', exact: true }).click()
    await levelShown(page, firstLevel)
  }
  const win = async (moves: string) => {
    await typeMoves(page, moves)
    await page.getByRole('status').getByRole('button', { name: /^Next/ }).waitFor()
    await page.keyboard.press('Enter')
  }

  await play('Corridors', 'Corridor 2')
  await win('rr')
  await levelShown(page, 'Corridor 4')
  const wall = () => squareColour(page, 0, 0, [0.5, 0.36])
  const plainWall = await wall()
  await win('rrrr')
  await page.keyboard.press('Enter')
  const occasion = page.getByRole('dialog', { name: 'You finished Corridors!' })
  await occasion.getByText('Next: First Steps').waitFor()
  await occasion.getByRole('button', { name: 'Play on' }).click()
  await levelShown(page, 'One Push')

  await play('Garden Paths', 'Daisy')
  expect(await wall()).not.toBe(plainWall)
  await page.keyboard.press('k')
  await page.getByRole('button', { name: 'Match the pack', pressed: true }).waitFor()
  await page.getByRole('button', { name: 'Warehouse' }).click()
  await expect.poll(wall).toBe(plainWall)
})
