import type { Page } from 'playwright-core'
import type { Hint } from '../../src-shared/coach'

/** Presses Hint until the move itself is shown, so that one more press would play it. */
export async function showHintMove(page: Page): Promise<void> {
  const playIt = page.getByRole('button', { name: 'Play it' })
  for (let stage = 1; ; stage++) {
    await page.keyboard.press('h')
    await page.getByText(`Hint ${stage} of`).waitFor()
    if (await playIt.isVisible()) return
  }
}

/** Asks for every stage of a hint in turn, and gives them. */
export async function allStages(ask: (told: number) => Promise<Hint>): Promise<Hint[]> {
  const hints = [await ask(0)]
  while (hints.at(-1).stage && hints.length < hints[0].stages.length) hints.push(await ask(hints.length))
  return hints
}
