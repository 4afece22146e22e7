import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { clickMenuItem } from '../support/app'
import { clickAtom } from '../support/atoms-board'
import { boardSettled, boardText, enterGameId, openGame } from '../support/play'
import { request } from '../support/requests'
import { pointOfTile } from '../support/samegame-board'
import { counters, launchSokoban, typeMoves } from '../support/sokoban'

const HALL = ['########', '#@     #', '#  $ . #', '#      #', '########']
/** One turn, `5-`, from a win. */
const PAR_1 = 'RRYYRBRYBGYGBBGG'
/** Taking the first pair strands the last tile. */
const TRAP = '5x1c2s2:1,1,2,2,1'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first()
const mistakes = (page: Page) => page.getByRole('group', { name: 'Moves that cost most' }).getByRole('button')
const said = (page: Page, text: string) => page.getByRole('status').getByText(text).first().waitFor()
const marked = (page: Page, mark: string) => page.locator(`[data-mark="${mark}"]`).waitFor({ state: 'attached' })

async function turn(page: Page, ...moves: string[]): Promise<void> {
  for (const [region, way] of moves) {
    await page.keyboard.press(region)
    await page.keyboard.press(way === '+' ? 'ArrowRight' : 'ArrowLeft')
  }
}

async function switchGame(page: Page, title: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+Shift+h')
  await openGame(page, title)
}

test('Review follows the play, and its mistakes are tried again in every game and in a replay', async () => {
  const { page, app } = await launchSokoban(HALL)

  // Sokoban, by keyboard.
  await typeMoves(page, 'drR')
  await boardSettled(page, { ply: 3 })
  await page.keyboard.press('v')
  await page.getByText('1 of 1 push judged').waitFor()
  await typeMoves(page, 'urrdLulldRurD')
  await page.getByText('4 of 4 pushes judged').waitFor()
  await expect
    .poll(() => mistakes(page).allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Pushes 1 to 2 only came back to the same position/),
      expect.stringMatching(/^Push 4 threw the win away/),
    ])
  await page.keyboard.press('Shift+v')
  await said(page, 'Can you find a better one?')
  await marked(page, 'played')
  expect(await counters(page)).toBe('3/1')
  await typeMoves(page, 'urrdL')
  await said(page, 'That is the move you made before.')
  await page.keyboard.press('Shift+g')
  await typeMoves(page, 'R')
  await said(page, 'That is as good as the best move found.')
  await page.keyboard.press('Shift+v')
  await boardSettled(page, { ply: 13 })
  await page.keyboard.press('Shift+k')
  await marked(page, 'atFault')
  await page.keyboard.press('Shift+m')
  await said(page, 'Here is a better move.')
  await page.keyboard.press('Shift+m')
  await said(page, 'From here you can still win.')
  await page.keyboard.press('Escape')
  await boardSettled(page, { ply: 16, status: 'playing' })
  expect(await mistakes(page).count()).toBe(2)

  // A stored solution.
  await page.keyboard.press('r')
  await typeMoves(page, 'drRurrdLulldRR')
  await boardSettled(page, { status: 'won' })
  await clickMenuItem(app, 'All solutions of this level')
  await page.getByRole('dialog').getByRole('button', { name: 'Replay', exact: true }).first().click()
  await page.getByText('Watching').first().waitFor()
  await button(page, 'Review').click()
  await page.getByText('4 of 4 pushes judged').waitFor()
  await mistakes(page).first().click()
  await boardSettled(page, { ply: 3 })
  await typeMoves(page, 'R')
  await said(page, 'That is as good as the best move found.')

  // Same Game, by mouse.
  await switchGame(page, 'Same Game')
  await enterGameId(page, TRAP)
  const remove = async (tile: string) => {
    await boardSettled(page, { ply: 0 })
    const point = await pointOfTile(page, tile, { width: 5, height: 1 })
    await page.mouse.click(...point)
    await button(page, 'Unselect').or(page.getByText('Can you find')).first().waitFor()
    await page.mouse.click(...point)
    await boardSettled(page, { ply: 1 })
  }
  await remove('0,0')
  await button(page, 'Review').click()
  await mistakes(page).filter({ hasText: 'Move 1 threw the win away' }).click()
  await remove('2,0')
  await said(page, 'From here you can still win.')
  await button(page, 'Play on').click()
  await page.getByText('No move was a mistake.').waitFor()
  expect(await boardText(page)).toMatch(/^111/)

  // Atoms: the computer does not answer a try.
  await switchGame(page, 'Exploding Atoms')
  await button(page, 'Change opponent').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Fluorine' }).click()
  await page.getByRole('group', { name: 'Fluorine' }).waitFor()
  const session = await page.locator('[data-session]').getAttribute('data-session')
  await request(page, 'session.move', { session, moves: ['1,0', '0,0', '1,0', '0,0'] })
  await boardSettled(page, { status: 'won' })
  await button(page, 'Review').click()
  await mistakes(page)
    .filter({ hasText: /Move 3, Player 1 took the estimated chance of winning from \d+% to 0%/ })
    .click()
  await boardSettled(page, { ply: 2 })
  await clickAtom(page, '1,0')
  await said(page, 'That is the move you made before.')
  await button(page, 'Why?').click()
  await button(page, 'Try again').click()
  await said(page, 'Can you find a better one?')
  await clickAtom(page, '7,7')
  await button(page, 'Try again').or(button(page, 'Play on')).waitFor()
  await boardSettled(page, { ply: 3 })
  await button(page, 'Back to the game').click()
  await boardSettled(page, { ply: 4, status: 'won' })

  // Gripple, in a replay from Scores. Winning the try adds no score.
  await switchGame(page, 'Gripple')
  await enterGameId(page, PAR_1)
  await turn(page, '1+', '1-', '5-')
  await boardSettled(page, { status: 'won' })
  await clickMenuItem(app, 'Scores')
  await button(page, 'Replay').click()
  await page.getByRole('group', { name: 'Timeline' }).waitFor()
  await page.keyboard.press('v')
  await mistakes(page).filter({ hasText: 'Turns 1 to 2' }).click()
  await boardSettled(page, { ply: 0 })
  await turn(page, '5-')
  await said(page, 'That is as good as the best move found.')
  await button(page, 'Close review').click()
  await boardSettled(page, { ply: 3, status: 'won' })
  await page.keyboard.press('Escape')
  await expect.poll(() => page.locator('tbody tr').count()).toBe(1)
})
