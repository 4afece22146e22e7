import { moveOfCell } from '@shared/cells'
import { generate } from '../../src-main/games/samegame/generator/generate'
import { allRegions } from '../../src-main/games/samegame/regions'
import { apply, start, type Position } from '../../src-main/games/samegame/rules'
import { launchApp, resizeWindow } from '../support/app'
import { boardSettled, enterGameId, openGame } from '../support/play'
import { pointOfTile } from '../support/samegame-board'
import { endlessSearch } from '../support/searches'
import { blankPageRate, framesASecond, frameTimesWhile } from './frames'
import { percentile, report } from './report'

const MOVES = 10
const search = endlessSearch()
const randomId = (params: string): string => generate(params, search.random, search).id

/** The first columns are each of one colour, so that removing one moves every tile on the board. */
function stripedId(): string {
  const [params, tiles] = randomId('100x100c4s2r').split(':')
  return `${params}:${tiles.split(',').map((tile, cell) => (cell % 100 <= MOVES ? 1 + (cell % 2) : tile))}`
}

function largestRegion({ grid }: Position): string {
  const [largest] = allRegions(grid).sort((a, b) => b.length - a.length)
  return moveOfCell(largest[0], grid.width)
}

const running = await launchApp()
const { page } = running
await resizeWindow(running, 1280, 800)
const blank = await blankPageRate(running)
report({ name: 'blank page', value: blank, unit: 'frames a second' })
await openGame(page, 'Same Game')

for (const [name, id, choose] of [
  ['100x100 in 2 colours, the largest regions', randomId('100x100c2s2r'), largestRegion],
  ['100x100, whole columns', stripedId(), () => '0,50'],
] as const) {
  await enterGameId(page, id)
  let position = start(id)
  const frameTimes: number[] = []
  for (let ply = 0; ply < MOVES; ply++) {
    await boardSettled(page, { ply })
    const move = choose(position)
    const point = await pointOfTile(page, move, position.grid)
    const [times] = await Promise.all([
      frameTimesWhile(page, '[data-session][aria-busy="true"]', 5),
      page.mouse.dblclick(...point),
    ])
    frameTimes.push(...times)
    position = apply(position, [move])
  }
  report({ name, value: framesASecond(frameTimes), unit: 'frames a second', atLeast: 0.95 * Math.min(60, blank) })
  report({ name: `${name}: 95th percentile frame`, value: percentile(frameTimes, 0.95), unit: 'ms' })
}
await running.close()
