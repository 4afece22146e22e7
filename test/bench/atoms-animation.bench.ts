import type { Move, Phase } from '@shared/game'
import { applyMoves, startState } from '../../src-main/games/atoms/rules'
import { Random } from '../../src-main/games/lib/random'
import { launchApp, resizeWindow } from '../support/app'
import { clickAtom, seatTwoPeople } from '../support/atoms-board'
import { computer } from '../support/atoms-match'
import { boardSettled, enterGameId, openGame } from '../support/play'
import { blankPageRate, cpuSeconds, framesASecond, frameTimesWhile } from './frames'
import { percentile, report } from './report'

/** A game between weak computers, as far as its move with the most waves. */
function gameToLongestReaction(id: string): { moves: Move[]; waves: number } {
  const [player, random] = [computer(2, 0), new Random(id)]
  const moves: Move[] = []
  let longest = { moves, waves: 0 }
  for (let state = startState(id, {}); !state.won;) {
    const phases: Phase[] = []
    moves.push(player(state, random))
    state = applyMoves(state, moves.slice(-1), phases)
    if (phases.length - 1 > longest.waves) longest = { moves: [...moves], waves: phases.length - 1 }
  }
  return longest
}

const running = await launchApp()
const { page } = running
await resizeWindow(running, 1280, 800)
const blank = await blankPageRate(running)
report({ name: 'blank page', value: blank, unit: 'frames a second' })
await openGame(page, 'Exploding Atoms')
await seatTwoPeople(page)

for (const side of [8, 16]) {
  const id = `${side}x${side}p2`
  const { moves, waves } = gameToLongestReaction(id)
  await enterGameId(page, id)
  await page.evaluate(
    async (moves) => {
      const { session } = document.querySelector<HTMLElement>('[data-session]').dataset
      await window.quadrille.requests['session.move']({ session, moves })
      await window.quadrille.requests['session.seek']({ session, ply: moves.length })
    },
    moves.slice(0, -1),
  )
  await boardSettled(page, { ply: moves.length - 1 })

  const cpuBefore = await cpuSeconds(running)
  const [frameTimes] = await Promise.all([
    frameTimesWhile(page, '[data-session][aria-busy="true"]', 20),
    clickAtom(page, moves.at(-1), { side }),
  ])
  const cpu = (await cpuSeconds(running)) - cpuBefore
  const name = `${id}, a reaction of ${waves} waves`
  report({ name, value: framesASecond(frameTimes), unit: 'frames a second', atLeast: 0.95 * Math.min(60, blank) })
  report({ name: `${name}: 95th percentile frame`, value: percentile(frameTimes, 0.95), unit: 'ms' })
  report({ name: `${name}: processor time a frame`, value: (1000 * cpu) / frameTimes.length, unit: 'ms' })
}
await running.close()
