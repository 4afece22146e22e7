import type { Page } from 'playwright-core'
import { request } from './requests'

const GAMES_WITH_LESSONS = { 'Same Game': 'samegame', Gripple: 'gripple', 'Exploding Atoms': 'atoms' }

/** Makes the player one who has opened these games' free play before, and so is not led to their lessons. */
export async function skipLessons(page: Page, ...titles: string[]): Promise<void> {
  for (const game of titles.flatMap((title) => GAMES_WITH_LESSONS[title] ?? [])) {
    if (!(await request(page, 'lessons.entrance', { game }))) continue
    const { state } = await request(page, 'games.resume', { game })
    await request(page, 'session.close', { session: state.session })
  }
}

/** Opens a game's free play from the home screen by mouse, and waits for its board. */
export async function openGame(page: Page, title: string): Promise<void> {
  await skipLessons(page, title)
  await page.getByRole('button', { name: title, exact: true }).click()
  await boardSettled(page)
}

/** Waits until a board is drawn and still, and, if given, until it stands at `ply` or has `status`. */
export async function boardSettled(page: Page, { ply, status }: { ply?: number; status?: string } = {}): Promise<void> {
  const wanted = `${ply === undefined ? '' : `[data-ply="${ply}"]`}${status ? `[data-status="${status}"]` : ''}`
  await page.locator(`[data-session][aria-busy="false"]${wanted} canvas`).first().waitFor()
}

/** Makes moves on the board that is on screen, without aiming at it. */
export async function playMoves(page: Page, moves: string[]): Promise<void> {
  const session = await page.locator('[data-session]').getAttribute('data-session')
  await request(page, 'session.move', { session, moves })
}

/** The board's text form, as Copy gives it. */
export async function boardText(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const { session } = document.querySelector<HTMLElement>('[data-session]:not([inert] *)').dataset
    return (await window.quadrille.requests['session.boardText']({ session })).value
  })
}

/** Starts the game with this ID through its dialog. */
export async function enterGameId(page: Page, id: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+g')
  await page.getByLabel('Game ID', { exact: true }).fill(id)
  await page.keyboard.press('Enter')
  await page.getByRole('dialog', { name: 'Game ID or seed' }).waitFor({ state: 'detached' })
}
