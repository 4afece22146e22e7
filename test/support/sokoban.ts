import type { Page } from 'playwright-core'
import { launchApp, writeClipboard, type RunningApp } from './app'
import { boardSettled, openGame } from './play'

const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' }

/** Starts the app on the first teaching level, or on a level pasted in. */
export async function launchSokoban(rows?: string[]): Promise<RunningApp> {
  const running = await launchApp()
  await openGame(running.page, 'Sokoban')
  if (rows) await pasteLevel(running, rows)
  return running
}

export async function pasteLevel(running: RunningApp, rows: string[], title = 'Test level'): Promise<void> {
  await pasteText(running, `${rows.join('\n')}\nTitle: ${title}`)
  await levelShown(running.page, title)
}

export async function pasteText({ app, page }: RunningApp, text: string): Promise<void> {
  await writeClipboard(app, text)
  await page.keyboard.press('ControlOrMeta+v')
}

export async function levelShown(page: Page, title: string): Promise<void> {
  await page.getByRole('heading', { name: title, exact: true, level: 1 }).waitFor()
  await page.locator('[data-placement]').waitFor()
  await boardSettled(page)
}

/** Presses an arrow for each LuRd letter, without waiting for the app. */
export async function typeMoves(page: Page, lurd: string): Promise<void> {
  for (const letter of lurd.toLowerCase()) await page.keyboard.press(ARROWS[letter])
}

/** Where the board lies in the page, in CSS pixels. */
export function placement(page: Page): Promise<{ tile: number; left: number; top: number }> {
  return page.locator('[data-placement]:visible').evaluate((board: HTMLElement) => {
    const [tile, left, top] = board.dataset.placement.split(' ').map((pixels) => Number(pixels) / devicePixelRatio)
    const { x, y } = board.getBoundingClientRect()
    return { tile, left: x + left, top: y + top }
  })
}

/** The middle of a square as shown, counted from 0. */
export async function squarePoint(page: Page, x: number, y: number): Promise<[number, number]> {
  const { tile, left, top } = await placement(page)
  return [left + (x + 0.5) * tile, top + (y + 0.5) * tile]
}

export async function clickSquare(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.click(...(await squarePoint(page, x, y)))
}

export async function dragSquare(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...(await squarePoint(page, ...from)))
  await page.mouse.down()
  await page.mouse.move(...(await squarePoint(page, ...to)), { steps: 4 })
  await page.mouse.up()
}

/** The colour painted on a square, as `r,g,b,a`, at a point given as fractions of it. */
export function squareColour(page: Page, x: number, y: number, [across, down] = [0.5, 0.5]): Promise<string> {
  return page.locator('[data-placement]:visible').evaluate(
    (board: HTMLElement, [x, y]) => {
      const [tile, left, top] = board.dataset.placement.split(' ').map(Number)
      // Read from a copy, because reading the board's own canvas would change how the browser draws it.
      const copy = new OffscreenCanvas(1, 1).getContext('2d')
      copy.drawImage(board.querySelector('canvas'), -Math.floor(left + x * tile), -Math.floor(top + y * tile))
      return copy.getImageData(0, 0, 1, 1).data.join()
    },
    [x + across, y + down],
  )
}

/** The live counters, as `moves/pushes`. */
export async function counters(page: Page): Promise<string> {
  const values = await page
    .getByRole('group', { name: /^(Moves|Pushes|Pulls)$/ })
    .locator('strong')
    .allTextContents()
  return values.join('/')
}
