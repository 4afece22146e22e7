// The library benchmark's moves and hints while hard levels are being rated, beside the same with rating turned off.
import { join } from 'node:path'
import { corridor } from '../support/packs'
import { request } from '../support/requests'
import { DATA } from '../support/sample-packs'
import { launchSokoban } from '../support/sokoban'
import { percentile, report } from './report'
import { roundTrip } from './round-trip'

const ROUNDS = 20
/** Longer than background work waits after a hint. */
const PAUSE_MS = 700
/** One frame. */
const MOST_DELAY_MS = 16

export async function measureRatingDelay(): Promise<void> {
  const running = await launchSokoban(corridor(2 * ROUNDS + 2))
  const { page } = running
  const session = await page.locator('[data-session]').getAttribute('data-session')
  await request(page, 'imports.start', { paths: [join(DATA, 'sokoban/xsokoban.xsb')] })
  while ((await request(page, 'pars.status'))?.state !== 'rating') await page.waitForTimeout(PAUSE_MS)

  const samples: { isRating: boolean; move: number; hint: number }[] = []
  // They take turns, so that a change in the machine's load falls on both.
  for (let round = 0; round < 2 * ROUNDS; round++) {
    await request(page, 'pars.setSearching', round % 2 === 0)
    await page.waitForTimeout(PAUSE_MS)
    samples.push({
      isRating: (await request(page, 'pars.status'))?.state === 'rating',
      move: await roundTrip(page, 'session.move', { session, moves: ['R'] }),
      hint: await roundTrip(page, 'coach.hint', { session, goal: 'win', told: 0, despiteLoss: false }),
    })
  }
  await running.close()

  for (const action of ['move', 'hint'] as const) {
    const [resting, rating] = [false, true].map((isRating) =>
      percentile(
        samples.filter((sample) => sample.isRating === isRating).map((sample) => sample[action]),
        0.5,
      ),
    )
    report({ name: `a ${action}'s round trip with rating off, median`, value: resting, unit: 'ms' })
    report({ name: 'the same while levels are rated', value: rating, unit: 'ms', atMost: resting + MOST_DELAY_MS })
  }
}
