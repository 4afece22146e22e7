import type { Page } from 'playwright-core'
import { cornerOf, place } from '../../src-renderer/games/samegame/placement'

/** The middle of the tile that an `x,y` move names, on the page. */
export async function pointOfTile(page: Page, move: string, board: { width: number; height: number }) {
  const [column, row] = move.split(',').map(Number)
  const canvas = await page.locator('[data-session] canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { x, y } = canvas.getBoundingClientRect()
    return { x, y, width: canvas.width, height: canvas.height, ratio: devicePixelRatio }
  })
  const { left, top, tile } = place(board, canvas)
  const [x, y] = cornerOf(row * board.width + column, board.width, tile)
  return [canvas.x + (left + x + tile / 2) / canvas.ratio, canvas.y + (top + y + tile / 2) / canvas.ratio] as const
}
