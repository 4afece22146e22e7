import { expect, test } from 'vitest'
import { moveOfCell } from '@shared/cells'
import { gripple } from '../../src-main/games/gripple'
import { samegame } from '../../src-main/games/samegame'
import { allRegions } from '../../src-main/games/samegame/regions'
import { launchApp } from '../support/app'
import { clickAtom, seatTwoPeople } from '../support/atoms-board'
import { pointByHub } from '../support/gripple-board'
import { boardSettled, boardText, openGame, skipLessons } from '../support/play'
import { request } from '../support/requests'
import { pointOfTile } from '../support/samegame-board'
import { dragSquare, levelShown, typeMoves } from '../support/sokoban'

const SAME_GAME_SIDES = { width: 10, height: 5 }
const TURNS = [...'12345'].flatMap((region) => [`${region}+`, `${region}-`])

/** Moves that play the Same Game board on screen to its end. */
async function sameGameMoves(page): Promise<string[]> {
  let state = samegame.start(`10x5c3s2:${(await boardText(page)).match(/\d/g)}`, {})
  const moves = []
  while (samegame.outcome(state).status === 'playing') {
    moves.push(moveOfCell(allRegions(state.grid)[0][0], SAME_GAME_SIDES.width))
    state = samegame.apply(state, moves.slice(-1))
  }
  return moves
}

/** The two turns that win the par 2 Gripple board, once it is on screen. */
async function grippleMoves(page): Promise<string[]> {
  await page.getByRole('banner').getByText('First steps: par 2').waitFor()
  const start = gripple.start((await boardText(page)).replaceAll('\n', ''), {})
  const pairs = TURNS.flatMap((first) => TURNS.map((second) => [first, second]))
  return pairs.find((pair) => gripple.outcome(gripple.apply(start, pair)).status === 'won')
}

async function expectEveryGameKept(page) {
  const scored = async () => (await request(page, 'scores.groups')).map(({ game }) => game).sort()
  await expect.poll(scored).toEqual(['atoms', 'gripple', 'samegame'])
  expect((await request(page, 'packs.list'))[0].solvedByPlayer).toBe(2)
}

test('two Sokoban levels and a round of each other game are finished by mouse alone', async () => {
  const { page } = await launchApp()
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  const switchTo = (game) => click('Back').then(() => openGame(page, game))

  await openGame(page, 'Sokoban')
  await levelShown(page, 'One Push')
  await dragSquare(page, [3, 2], [4, 2])
  await click('Next')
  await levelShown(page, 'Keep Going')
  await dragSquare(page, [3, 2], [7, 2])
  await boardSettled(page, { status: 'won' })

  await switchTo('Same Game')
  for (const [made, move] of (await sameGameMoves(page)).entries()) {
    await page.mouse.dblclick(...(await pointOfTile(page, move, SAME_GAME_SIDES)))
    await boardSettled(page, { ply: made + 1 })
  }

  await switchTo('Gripple')
  await click('Type')
  await click('First steps: par 2')
  for (const [region, way] of await grippleMoves(page)) {
    await page.mouse.click(...(await pointByHub(page, Number(region), way === '+' ? 0.3 : -0.3)))
  }
  await boardSettled(page, { status: 'won' })

  await switchTo('Exploding Atoms')
  await seatTwoPeople(page)
  await click('Start')
  for (const [made, move] of ['0,0', '1,0', '0,0'].entries()) {
    await clickAtom(page, move)
    await boardSettled(page, { ply: made + 1 })
  }
  await expectEveryGameKept(page)
})

test('two Sokoban levels and a round of each other game are finished by keyboard alone', async () => {
  const { page } = await launchApp()
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const homeShown = () => page.getByRole('heading', { name: 'Quadrille' }).waitFor()
  /** The cards follow Next up, which has the focus. */
  async function switchToCard(number: number) {
    await press('ControlOrMeta+Shift+H')
    await homeShown()
    await page.locator('header :focus').waitFor()
    await press(...Array(number).fill('Tab'), 'Enter')
    await boardSettled(page)
  }

  await homeShown()
  await skipLessons(page, 'Same Game', 'Gripple', 'Exploding Atoms')
  await press('Enter')
  await levelShown(page, 'One Push')
  await typeMoves(page, 'r')
  await page.getByText('Saved.').waitFor()
  await press('Enter')
  await levelShown(page, 'Keep Going')
  await typeMoves(page, 'rrrr')
  await boardSettled(page, { status: 'won' })

  await switchToCard(2)
  let cursor = [0, 0]
  for (const [made, move] of (await sameGameMoves(page)).entries()) {
    const [x, y] = move.split(',').map(Number)
    const { width, height } = SAME_GAME_SIDES
    await typeMoves(page, 'r'.repeat((x - cursor[0] + width) % width) + 'd'.repeat((y - cursor[1] + height) % height))
    cursor = [x, y]
    await press('Space', 'Space')
    await boardSettled(page, { ply: made + 1 })
  }

  await switchToCard(3)
  await press('t', 'ArrowDown', 'Enter')
  for (const [region, way] of await grippleMoves(page)) await press(region, way === '+' ? 'ArrowRight' : 'ArrowLeft')
  await boardSettled(page, { status: 'won' })

  await switchToCard(4)
  await seatTwoPeople(page)
  await press('Enter')
  for (const [made, keys] of [['Space'], ['ArrowRight', 'Space'], ['ArrowLeft', 'Space']].entries()) {
    await press(...keys)
    await boardSettled(page, { ply: made + 1 })
  }
  await expectEveryGameKept(page)
})
