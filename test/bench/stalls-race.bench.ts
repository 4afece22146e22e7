// In the real app: the main process's longest stall while a solution of 8 million moves is raced.
import { launchSokoban, pasteText, typeMoves } from '../support/sokoban'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

const running = await launchSokoban(['########', '# @ $ .#', '########'])
const { app, page } = running
page.setDefaultTimeout(120_000)

async function measure(name: string, act: () => Promise<void>, result: string): Promise<void> {
  const value = await longestStallDuring(app, () => act().then(() => page.getByText(result).first().waitFor()))
  report({ name: `longest stall, ${name}`, value, unit: 'ms', atMost: STALL_LIMIT_MS })
}

const shuttle = 'lr'.repeat(2_000_000)
await pasteText(running, `${shuttle}rR${shuttle}R`)
await page.getByRole('group', { name: 'Timeline' }).waitFor()
await measure('racing 8 million moves', () => page.keyboard.press('v'), 'can be saved, and no more.')
await measure('opening a challenge of 4 million', () => page.keyboard.press('4'), 'Challenge: moves')
await measure('splicing and storing it', () => typeMoves(page, 'rr'), 'It is stored')
await running.close()
