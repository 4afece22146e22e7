import type { Page } from 'playwright-core'
import { centreOf, place } from '../../src-renderer/games/atoms/placement'
import { request } from './requests'

/** Clicks the atom that an `x,y` move names, on a square board with that many a side. */
export async function clickAtom(page: Page, move: string, { side = 8, button = 'left' } = {}): Promise<void> {
  const box = await page.locator('[data-session] canvas').boundingBox()
  const [column, row] = move.split(',').map(Number)
  const { x, y } = centreOf(row * side + column, place({ width: side, height: side }, box))
  await page.mouse.click(box.x + x, box.y + y, { button })
}

/** Swaps a newcomer's first game, which is against the computer, for one between two people that waits to start. */
export async function seatTwoPeople(page: Page): Promise<void> {
  const session = await page.locator('[data-session]').getAttribute('data-session')
  await request(page, 'games.generate', { session, setup: {} })
  await page.getByRole('group', { name: 'Player 2' }).waitFor()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Play the computer' }).waitFor()
}
