// In the real app: from a key press to the painted frame, and seeking in a million-move solution.
import type { Page } from 'playwright-core'
import { Random } from '../../src-main/games/lib/random'
import { movesOfGesture } from '../../src-main/games/sokoban/rules/gestures'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { applyMoves } from '../../src-main/games/sokoban/rules/rules'
import { boardSettled } from '../support/play'
import { sampleLevels } from '../support/sample-packs'
import { launchSokoban, pasteLevel, pasteText, typeMoves } from '../support/sokoban'
import { percentile, report } from './report'

const PRESSES = 100
const SEEKS = 40
/** About as fast as a practised player types. */
const PAUSE_MS = 130

/** From now on, times each such event to the end of the first frame that shows the move number that it led to. */
async function startTiming(page: Page, eventName: string): Promise<() => Promise<number[]>> {
  const times = await page.evaluateHandle((eventName) => {
    const times: number[] = []
    let began = 0
    addEventListener(eventName, (event) => (began = event.timeStamp), true)
    const afterFrame = new MessageChannel()
    afterFrame.port1.onmessage = ({ data: start }) => times.push(performance.now() - start)
    new MutationObserver(() => {
      const start = began
      requestAnimationFrame(() => afterFrame.port2.postMessage(start))
    }).observe(document.querySelector('[data-ply]')!, { attributeFilter: ['data-ply'] })
    return times
  }, eventName)
  return () => times.jsonValue()
}

/** Legal moves at random, with a push whenever one is at hand, since a push costs more than a step. */
function wander(rows: string[], length: number): string[] {
  const random = new Random('wander')
  let position = positionOfRows(rows)
  return Array.from({ length }, () => {
    const legal = [0, 1, 2, 3].flatMap((direction) => movesOfGesture(position, { kind: 'step', direction }) ?? [])
    const move = legal.find((letter) => letter === letter.toUpperCase()) ?? random.pick(legal)
    position = applyMoves(position, move)
    return move
  })
}

const running = await launchSokoban()
const { page } = running

for (const [name, file, atMost] of [
  ['a usual level', 'sokoban/xsokoban.xsb', 33],
  ['the 200x200 level', 'packs/aeternus.xsb', 50],
] as const) {
  const [{ rows }] = sampleLevels(file)
  await pasteLevel(running, rows, name)
  const timings = await startTiming(page, 'keydown')
  for (const move of wander(rows, PRESSES)) {
    await page.waitForTimeout(PAUSE_MS)
    await typeMoves(page, move)
  }
  await boardSettled(page, { ply: PRESSES })
  const times = await timings()
  report({ name: `key press to painted frame on ${name}, median`, value: percentile(times, 0.5), unit: 'ms' })
  report({ name: `key press to painted frame on ${name}, p95`, value: percentile(times, 0.95), unit: 'ms', atMost })
}

await pasteLevel(running, ['######', '# @$.#', '######'], 'A million moves')
await pasteText(running, '500000(lr)R')
await boardSettled(page, { ply: 1_000_001 })
const timings = await startTiming(page, 'input')
const random = new Random('seek')
for (let seek = 0; seek < SEEKS; seek++) {
  const ply = random.below(1_000_000)
  await page.getByRole('slider', { name: 'Move' }).fill(String(ply))
  await boardSettled(page, { ply })
}
report({ name: 'seeking in a million moves, slowest', value: Math.max(...(await timings())), unit: 'ms', atMost: 100 })
await running.close()
