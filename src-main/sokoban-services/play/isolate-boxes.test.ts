import { expect, test } from 'vitest'
import { REVERSE_PLAY } from '@shared/games/sokoban/play'
import { memoryStore } from '../../../test/support/memory-store'
import { sokoban } from '../../games/sokoban/game'
import { Sessions } from '../../session/sessions'
import { isolateBoxes } from './isolate-boxes'

const ID = ['#######', '#@$ . #', '# $ . #', '#######'].join('|')
const cell = (column: number, row: number) => row * 7 + column

test('keeps the boxes asked for, the player and every goal, and leaves the game alone', async () => {
  const sessions = new Sessions(memoryStore())
  const game = await sessions.openLevel(sokoban, ID, {})
  game.move('RRR')
  const before = game.view()
  const scratch = await isolateBoxes(sessions, game, [cell(5, 1), cell(1, 1), 9999])
  expect(sokoban.text(scratch.timeline.state).split('\n')).toEqual(['#######', '#   +$#', '#   . #', '#######'])
  scratch.move('dlll')
  expect(scratch.view().state).toMatchObject({ status: 'playing', facts: { loose: 1 } })
  expect(game.view()).toEqual(before)
})

test('in reverse play, the player can no longer climb over the boxes', async () => {
  const sessions = new Sessions(memoryStore())
  const game = await sessions.openLevel(sokoban, ID, REVERSE_PLAY)
  game.move('rrL')
  const scratch = await isolateBoxes(sessions, game, [cell(3, 1)])
  expect(() => scratch.move('r')).toThrow()
  scratch.move('L')
  expect(scratch.timeline.state.loose).toBe(0)
})

test('an arrangement with a piece off the floor is refused', () => {
  const arrangement = { boxes: [0], player: cell(1, 1), pushes: 0 }
  expect(() => sokoban.start(ID, { arrangement })).toThrow('must be on the floor')
})
