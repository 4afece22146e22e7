import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { answerOpenDialog, launchApp } from '../support/app'
import { clickAtom } from '../support/atoms-board'
import { connectGamepad } from '../support/gamepad'
import { showHintMove } from '../support/hints'
import { boardSettled, enterGameId, openGame } from '../support/play'
import { counters, launchSokoban, levelShown, pasteLevel, typeMoves } from '../support/sokoban'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const notices = (page: Page) => page.locator('[popover] p').allTextContents()
const keysOn = (locator) => locator.locator('kbd').allTextContents()
const playState = (page: Page) => page.locator('[data-session]').evaluate(({ dataset }) => ({ ...dataset }))

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key)
}

/** All in one task of the page, so that no answer can come between them. */
function pressAtOnce(page: Page, ...keys: string[]) {
  return page.evaluate((keys) => keys.forEach((key) => dispatchEvent(new KeyboardEvent('keydown', { key }))), keys)
}

/** Stops the page's clock, so that a result stays new however slow the machine is. Gives a way to move it on. */
async function stopClock(page: Page) {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const setClock = (ahead: number) =>
    page.evaluate((ahead) => {
      const now = performance.now() + ahead
      performance.now = () => now
    }, ahead)
  await setClock(0)
  return setClock
}

test('Atoms: Esc and B close one thing at a time, and the computer is said to think only when it does', async () => {
  const { page } = await launchApp()
  await openGame(page, 'Exploding Atoms')
  await button(page, 'Change opponent').click()
  await button(page, 'Master').click()
  await page.getByRole('group', { name: 'Master' }).waitFor()
  await clickAtom(page, '3,3')
  await boardSettled(page, { ply: 2 })

  const pad = await connectGamepad(page)
  const timeline = page.getByRole('group', { name: 'Timeline' })
  const layers = [
    ['ControlOrMeta+t', timeline],
    ['v', page.getByRole('region', { name: 'Review' })],
    ['ControlOrMeta+k', page.getByRole('dialog')],
  ] as const
  for (const dismiss of [() => press(page, 'Escape'), () => pad.press('B')]) {
    for (const [key, layer] of layers) await press(page, key).then(() => layer.waitFor())
    for (let left = layers.length - 1; left >= 0; left--) {
      await dismiss()
      const shown = () => Promise.all(layers.map(([, layer]) => layer.isVisible()))
      await expect.poll(shown).toEqual(layers.map((_, index) => index < left))
    }
  }
  await showHintMove(page)
  await page.keyboard.down('Escape')
  await page.keyboard.down('Escape')
  await page.keyboard.up('Escape')
  await button(page, 'Abort').waitFor()

  await press(page, 'ControlOrMeta+t')
  await timeline.getByText('2 / 2').waitFor()
  await page.getByRole('slider').fill('1')
  await page.getByText('Master to move').waitFor()
  await press(page, 'Escape')
  await boardSettled(page, { ply: 2 })
})

test('Same Game: a result outlasts extra presses and clicks, and its replay is stepped and left by pad', async () => {
  const { page } = await launchApp()
  await openGame(page, 'Same Game')
  await enterGameId(page, '4x1c2s2:1,1,1,1')
  const advanceClock = await stopClock(page)
  const pad = await connectGamepad(page)
  /** Undo comes after whatever the extra presses did, so it finds the same game only if they did nothing. */
  async function expectResultKept(extraPresses: () => Promise<unknown>) {
    await button(page, 'New board').waitFor()
    const won = await playState(page)
    await extraPresses()
    await press(page, 'u')
    await boardSettled(page, { ply: 0 })
    await press(page, 'r')
    await expect.poll(() => playState(page)).toEqual(won)
    await press(page, 'u')
    await boardSettled(page, { ply: 0 })
  }

  await press(page, 'Space')
  await button(page, 'Unselect').waitFor()
  await press(page, 'Escape')
  await button(page, 'Unselect').waitFor({ state: 'detached' })

  await press(page, 'Space', 'Space')
  await expectResultKept(() => press(page, 'Enter', 'Space', 'Enter'))
  await pad.press('B', 'B')
  await expectResultKept(() => pad.press('B', 'B'))
  await showHintMove(page)
  await button(page, 'Play it').click()
  await expectResultKept(() => button(page, 'New board').dispatchEvent('click', { detail: 2 }))

  await press(page, 'Enter', 'Enter')
  await button(page, 'New board').waitFor()
  await advanceClock(2000)
  await press(page, 'Enter')
  await boardSettled(page, { ply: 0, status: 'playing' })

  await press(page, 'ControlOrMeta+Shift+t')
  await button(page, 'Replay').first().click()
  await boardSettled(page, { ply: 1 })
  await pad.press('Left')
  await boardSettled(page, { ply: 0 })
  await pad.press('B')
  await page.getByRole('heading', { name: 'Scores', level: 1 }).waitFor()
})

test('Custom opens with the game in play, and an error stays with its game', async () => {
  const { app, page } = await launchApp()
  await openGame(page, 'Same Game')
  await press(page, 'c')
  await page.getByLabel('Width').fill('7')
  await button(page, 'Play').click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })

  await enterGameId(page, '5x1c3s2:1,1,1,1,1')
  await press(page, 'c')
  const fields = ['Width', 'Height', 'Colours'].map((label) => page.getByLabel(label, { exact: true }).inputValue())
  expect(await Promise.all(fields)).toEqual(['5', '1', '3'])
  await page.getByRole('dialog').getByText('3 colours need at least 6 tiles').waitFor()
  await press(page, 'Escape')

  const notASave = fileURLToPath(import.meta.url)
  await answerOpenDialog(app, notASave)
  await press(page, 'ControlOrMeta+o')
  await page.getByRole('alert').waitFor()
  await press(page, 'u')
  await page.getByRole('banner').getByText('Custom (7x5c3s2)').waitFor()
  expect(await notices(page)).toEqual([])
})

test('Sokoban: fast changes of level, the keys of a replay, and taking a deadlock back', async () => {
  const running = await launchSokoban()
  const { page } = running
  await typeMoves(page, 'r')
  await page.getByText('Saved.').waitFor()
  await pressAtOnce(page, 'Enter', 'Enter')
  await levelShown(page, 'Keep Going')
  const description = await page.locator('[data-placement]').getAttribute('aria-label')
  expect(await page.getByTestId('announcement').textContent()).toBe(description)
  await pressAtOnce(page, 'n', 'n', 'b', 'b', 'b')
  await levelShown(page, 'One Push')
  expect(await notices(page)).toEqual([])

  await press(page, '1')
  const speed = page.getByLabel('Speed')
  await speed.focus()
  await speed.selectOption('2')
  await press(page, 'ArrowLeft')
  await boardSettled(page, { ply: 0 })
  await press(page, 'p')
  await boardSettled(page, { ply: 1 })
  const pad = await connectGamepad(page)
  await pad.press('Left', 'Up')
  await boardSettled(page, { ply: 0 })
  expect(await speed.inputValue()).toBe('4')
  await pad.press('B')
  await speed.waitFor({ state: 'detached' })
  await levelShown(page, 'One Push')

  await pasteLevel(running, ['#######', '#     #', '# $ @ #', '#  $ .#', '#    .#', '#######'])
  await pad.press('X')
  await expect.poll(() => keysOn(page.getByText('Move the cursor'))).toEqual(['X'])
  await pad.press('B')
  await page.getByText('Move the cursor').waitFor({ state: 'detached' })
  expect(await button(page, 'Back to the star').count()).toBe(0)

  // The second move pushes a box against the left wall, and the fourth pushes the other box.
  await typeMoves(page, 'lldru')
  await expect.poll(() => counters(page)).toBe('5/2')
  await button(page, 'Take it back').click()
  await expect.poll(() => counters(page)).toBe('1/0')

  // A control that was only clicked leaves Space to the board.
  await press(page, 'ControlOrMeta+b')
  await page.getByRole('button', { name: /^Line 1/ }).click()
  await boardSettled(page, { ply: 5 })
  await press(page, 'Space')
  await expect.poll(() => keysOn(page.getByText('Move the cursor'))).toEqual(['Space'])
})

test('captions and rules follow the device and rebinding, and a clash names its game', async () => {
  const { page } = await launchApp()
  await openGame(page, 'Gripple')
  await press(page, '?')
  await page.getByRole('button', { name: /^Undo, key/ }).click()
  await press(page, 't')
  await page.getByText(/^T was taken from “Teleport.*” in Sokoban and Sokoban challenges\.$/).waitFor()
  await page.getByRole('button', { name: /^Turn clockwise, key/ }).click()
  await press(page, 'e')
  await press(page, 'Escape', 'ControlOrMeta+Shift+r')

  const named = async () => [await keysOn(button(page, 'Undo')), await keysOn(page.getByRole('dialog'))].flat()
  await expect.poll(named).toEqual(['T', '↑', '↓', '←', 'E'])
  await (await connectGamepad(page)).press('Y')
  await expect.poll(named).toEqual(['A', 'Up', 'Down', 'Left', 'Right'])
})
