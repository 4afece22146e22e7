import type { Page } from 'playwright-core'
import { HUBS, scaleFor } from '../../src-renderer/games/gripple/geometry'

/** The page point that lies `across` and `down` cells from the hub of a region, counted from 1. */
export async function pointByHub(page: Page, region: number, across = 0, down = 0): Promise<[number, number]> {
  const box = await page.locator('[data-session] canvas').boundingBox()
  const { x, y } = HUBS[region - 1]
  const scale = scaleFor(box)
  return [box.x + box.width / 2 + (x + across) * scale, box.y + box.height / 2 + (y + down) * scale]
}
