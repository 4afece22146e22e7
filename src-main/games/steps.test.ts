import { expect, test } from 'vitest'
import { Random } from './lib/random'
import { gameNamed } from './registry'

const LEVEL = '#######|#     #|# $@$ #|# . . #|#     #|#######'

test.each([
  ['sokoban', LEVEL, {}, 8],
  ['sokoban', LEVEL, { reverse: true }, 2],
  ['samegame', '3x2c2s2:1,1,2,2,1,2', {}, 2],
  ['gripple', 'RYBGYBGBGRGRBYYR', {}, 10],
  ['atoms', '3x3p2', {}, 9],
])('each step of %s is one move that counts, and changes its own place', (name, id, setup, count) => {
  const game = gameNamed(name)
  const random = new Random(id)
  let state = game.start(id, setup)
  expect(game.steps(state)).toHaveLength(count)
  for (let made = 0; made < 12 && game.outcome(state).status === 'playing'; made++) {
    const steps = game.steps(state)
    for (const step of steps) {
      const phases = []
      expect(game.effort(game.apply(state, step, phases))).toBe(game.effort(state) + 1)
      const { piece, destination } = game.placeOf(state, step)
      const touched = phases.flatMap(({ from, to, changed }) => [...from, ...to, ...changed])
      expect(touched).toEqual(expect.arrayContaining([...piece, ...destination]))
    }
    if (steps.length > 0) state = game.apply(state, random.pick(steps))
  }
})
