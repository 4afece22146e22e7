// In the real app: the main process's longest stall while a solution of 8 million moves is raced, and then reviewed.
import { request } from '../support/requests'
import { launchSokoban, pasteText } from '../support/sokoban'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

const running = await launchSokoban(['########', '# @ $ .#', '########'])
const { app, page } = running
page.setDefaultTimeout(120_000)

async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
  const value = await longestStallDuring(app, work)
  report({ name: `longest stall, ${name}`, value, unit: 'ms', atMost: STALL_LIMIT_MS })
}

const shuttle = 'lr'.repeat(2_000_000)
await pasteText(running, `${shuttle}rR${shuttle}R`)
await page.getByRole('group', { name: 'Timeline' }).waitFor()
const raced = { session: await page.locator('[data-session]').getAttribute('data-session') }

await measure('racing 8 million moves', async () => {
  while ((await request(page, 'race.open', raced)).progress !== undefined) await page.waitForTimeout(200)
})
await measure('beating a stretch of 4 million, and storing the rest', async () => {
  const { session } = (await request(page, 'race.challenge', raced)).view.state
  await request(page, 'session.move', { session, moves: 'rR' })
  const { total, level } = await request(page, 'race.challenge', raced)
  while ((await request(page, 'solutions.bests', { key: level.key })).any.moves.moves !== total) {
    await page.waitForTimeout(200)
  }
})
await measure('reviewing the pushes of 8 million moves', async () => {
  await page.keyboard.press('v')
  await page.getByRole('progressbar', { name: 'Reviewing' }).waitFor()
  await page.getByRole('progressbar', { name: 'Reviewing' }).waitFor({ state: 'detached' })
})
await running.close()
