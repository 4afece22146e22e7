import { expect, test } from 'vitest'
import { clickMenuItem, launchApp } from '../support/app'
import { enterGameId, openGame } from '../support/play'

const [CLEAR, SCORE] = ['Aim: Clear the board', 'Aim: Highest score']
const [PLAIN, TOURNAMENT] = ['5x1c2s2r:1,1,2,2,1', '5x1c2s2rb:1,1,2,2,1']

test('tournament boards aim at score, and each kind of board remembers its own aim', async () => {
  const { app, page } = await launchApp()
  const aims = () =>
    app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.flatMap((menu) => menu.submenu?.items ?? [])
        .filter(({ label, checked }) => checked && label.startsWith('Aim: '))
        .map(({ label }) => label),
    )
  const expectAim = (aim: string) => expect.poll(aims, { timeout: 10_000 }).toEqual([aim])
  async function open(id: string, aim: string) {
    await enterGameId(page, id)
    await expectAim(aim)
  }

  await openGame(page, 'Same Game')
  await expectAim(CLEAR)
  await open(TOURNAMENT, SCORE)
  await open(PLAIN, CLEAR)
  await clickMenuItem(app, SCORE)
  await open(TOURNAMENT, SCORE)
  await clickMenuItem(app, CLEAR)
  await expectAim(CLEAR)
  await open(PLAIN, SCORE)
  await open(TOURNAMENT, CLEAR)
})
